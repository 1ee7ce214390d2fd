// Compares Blafe's scores with the reference scores and with published ratings. docs/validation.md sums it up.
import { requireData } from './data';
import { checkLanguages, printBuiltInRatings } from './languages';
import { printNaturalClassGap } from './natural-class-gap';
import { printRatings, scoreWordSets } from './ratings';
import { checkReferenceScores } from './reference-scores';
import { printWordlikeness } from './wordlikeness';
import { checkTasks } from './tasks';

requireData();
const wordSets = await scoreWordSets();
printWordlikeness(wordSets);
await printRatings(wordSets);
const agrees = await checkReferenceScores();
await printNaturalClassGap();
const tasksAgree = await checkTasks();
const languagesAgree = checkLanguages();
printBuiltInRatings(wordSets);
if (!agrees || !tasksAgree || !languagesAgree) process.exitCode = 1;

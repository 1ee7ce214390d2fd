import { type JsPsychPlugin, ParameterType, type TrialType } from 'jspsych';
import { mainPhrases } from '../shared/project/wording';
import type { Context } from './context';
import { filled, paragraph, showForm } from './elements';
import { ending, questionnaire } from './ending';
import { openRun } from './opening';
import { stepNames, trialsOf } from './results';
import type { Cells, Run } from './run';
import { soundCheck } from './sound-check';
import { attentionCheck, runTrial } from './trials';

const info = {
  name: 'blafe-screen',
  version: '1.0.0',
  parameters: { present: { type: ParameterType.FUNCTION, default: undefined } },
  data: {},
} as const;

/** jsPsych's own plugins take keys or buttons but not both, and show text as HTML. */
class ScreenPlugin implements JsPsychPlugin<typeof info> {
  static info = info;

  trial(_: HTMLElement, { present }: TrialType<typeof info>): Promise<Cells> {
    return (present as () => Promise<Cells>)();
  }
}

interface Step {
  name: string;
  present: () => Promise<Cells>;
}

/** All that follows the consent, for any task. The same run always gives the same steps. */
function stepsOf(context: Context, run: Run): Step[] {
  const { wording, settings, practice, procedure } = context;
  const page = (name: string, texts: string[], action = wording.next): Step => ({
    name,
    present: async () => {
      await showForm(
        context,
        texts.map((text) => paragraph(text, 'prose')),
        [action],
      );
      return {};
    },
  });
  const [left, right] = settings.keys.map((key) => key.toUpperCase());
  const keys = procedure === 'choice' || procedure === 'decision' ? [filled(wording.keys, { left, right })] : [];
  const aboutPractice = practice.length > 0 ? [wording.practiceFirst] : [];
  const steps: Step[] = [
    ...(settings.presentation === 'text' ? [] : [{ name: stepNames.soundCheck, present: () => soundCheck(context) }]),
    page('instructions', [wording[mainPhrases[procedure].instructions], ...keys, ...aboutPractice], wording.start),
  ];

  const trials = trialsOf(context, run);
  const length = trials.length - practice.length;
  const { attentionChecks, breakEvery } = settings;
  const checkPlaces = Array.from({ length: attentionChecks }, (_, turn) =>
    Math.floor(((turn + 1) * length) / (attentionChecks + 1)),
  );
  trials.forEach((trial, place) => {
    const before = place - practice.length;
    if (before === 0 && place > 0) steps.push(page('practice', [wording.practiceOver]));
    if (before > 0 && before % breakEvery === 0) steps.push(page(`break ${before}`, [wording.rest]));
    checkPlaces.forEach((at, turn) => {
      const present = (): Promise<Cells> => attentionCheck(context, run.order + turn);
      if (at === before) steps.push({ name: stepNames.attention(turn), present });
    });
    steps.push({ name: stepNames.trial(place), present: () => runTrial(context, context.trials[trial]) });
  });
  if (settings.questionnaire.length > 0)
    steps.push({ name: stepNames.questionnaire, present: () => questionnaire(context) });
  return steps;
}

function showProgress({ jsPsych, wording }: Context, share: number): void {
  if (jsPsych.progressBar) jsPsych.progressBar.progress = share;
  const attributes = { role: 'progressbar', 'aria-label': wording.progress, 'aria-valuenow': Math.round(100 * share) };
  for (const [name, value] of Object.entries(attributes))
    document.getElementById('jspsych-progressbar-outer')?.setAttribute(name, String(value));
}

/** It starts with one screen, which adds the rest once it knows the participant's list and how far they had come. */
export function timelineOf(context: Context): TrialType<typeof info>[] {
  const timeline: TrialType<typeof info>[] = [];
  const add = (progress: number, present: () => Promise<unknown>): void =>
    void timeline.push({ type: ScreenPlugin, present, on_start: () => showProgress(context, progress) });

  add(0, async () => {
    const run = await openRun(context);
    context.store.save(run);
    const steps = run.ending ? [] : stepsOf(context, run);
    steps.forEach(({ name, present }, place) => {
      if (run.done[name]) return;
      add(place / steps.length, async () => {
        run.done[name] = await present();
        context.store.save(run);
        return run.done[name];
      });
    });
    add(1, () => ending(context, run));
  });
  return timeline;
}

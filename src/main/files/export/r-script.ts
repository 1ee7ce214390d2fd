import type { Paper } from '../../../shared/findings';
import { rString, rVector } from '../../../shared/r-code';
import { isNumeric, type Table } from '../../../shared/table';
import { provenanceLines } from './provenance';

const reader = String.raw`# Rscript finds the data beside this file. In RStudio, make this folder the working directory first.
script <- sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE))
folder <- if (length(script) == 1) dirname(gsub("~+~", " ", script, fixed = TRUE)) else "."
if (!dir.exists(file.path(folder, "data"))) folder <- "."

# Text stays text, even "NA" or "007". The apostrophe that keeps a spreadsheet from running a cell is taken off.
read_table <- function(file, columns, numeric) {
  table <- read.csv(file.path(folder, file), col.names = seq_along(columns), colClasses = "character",
                    na.strings = "", encoding = "UTF-8", blank.lines.skip = FALSE)
  table[] <- lapply(table, function(text) sub("^'(?='*([-=+@].|[\t\r]))", "", text, perl = TRUE))
  table[numeric] <- lapply(table[numeric], as.numeric)
  setNames(table, columns)
}

tables <- list()`;

/** Whether a column holds numbers and nothing else. */
export function holdsNumbers({ columns, rows }: Table, index: number): boolean {
  const cells = rows.map((row) => row[index]);
  const someNumber = isNumeric(columns[index]) || cells.some((cell) => typeof cell === 'number');
  return someNumber && !cells.some((cell) => typeof cell === 'string' && cell !== '');
}

function load(table: Table, path: string): string {
  const numeric = table.columns.flatMap((_, index) => (holdsNumbers(table, index) ? index + 1 : []));
  return [
    `tables[[${rString(table.id)}]] <- read_table(`,
    `  ${rString(path)},`,
    `  columns = ${rVector(table.columns.map(({ key }) => key))},`,
    `  numeric = c(${numeric.join(', ')})`,
    ')',
  ].join('\n');
}

/** A script that reads the archive's data from `paths`, one for each table, and computes the statistics again. */
export function toRScript({ data, rCode, provenance }: Paper, paths: string[]): string {
  const header = [
    'Computes the main statistics of this archive again from its data: Rscript analysis.R',
    '',
    ...provenanceLines(provenance),
  ];
  const parts = [
    header.map((line) => `# ${line}`.trim()).join('\n'),
    [reader, ...data.map((table, index) => load(table, paths[index]))].join('\n'),
    ...rCode,
  ];
  return `${parts.join('\n\n')}\n`;
}

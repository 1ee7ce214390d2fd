import { parentPort, workerData } from 'node:worker_threads';
import { parseRows } from './delimited';
import type { SecondHalf } from './second-thread';

// The thread that `readHalves` starts.

const half = workerData as SecondHalf;
parentPort?.postMessage(
  'text' in half
    ? [parseRows(half.text, half.dialect, true).sheet]
    : await (await import('./workbook')).readSheetsOf(half.workbook, true, 'second'),
);

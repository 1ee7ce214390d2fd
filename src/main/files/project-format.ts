import { createHash } from 'node:crypto';
import { z } from 'zod';
import { InputError } from '../../shared/errors';
import type { NamedFile } from '../../shared/files';
import { type Project, projectSchema } from '../../shared/project';
import { experimentSchema } from '../../shared/project/experiment';
import type { Recording } from '../../shared/project/recordings';
import { check, type Path } from '../../shared/schema-messages';
import { version } from './package';
import { upgraded, withBiasesOfFigures, withVersion1Results } from './project-upgrades';

export const FORMAT_VERSION = 3;

const envelope = z.object({ format: z.literal('blafe'), formatVersion: z.int().min(1), savedBy: z.string() });

const nameOf = (path: Path): string => path.join('.');

function refuseUnreadable(name: string, schema: z.ZodType, section: unknown): void {
  const { problem } = check(schema, section, { nameOf });
  if (problem) throw new Error(`the ${name} section would not reopen: ${problem}`);
}

const encodedSections = new WeakMap<object, string>();

/** A section is encoded once, and read back before it may replace a good file. */
function encodeSection(name: string, schema: z.ZodType, section: object): string {
  let text = encodedSections.get(section);
  if (text === undefined) {
    text = JSON.stringify(section);
    refuseUnreadable(name, schema, JSON.parse(text));
    encodedSections.set(section, text);
  }
  return text;
}

/** The members of a JSON object, one to a line. */
function encodeMembers(shape: Record<string, z.ZodType>, whole: Record<string, string | object>): string {
  const encode = (name: string, value = whole[name]): string => {
    if (typeof value === 'string') return JSON.stringify(value);
    if (name !== 'experiments') return encodeSection(name, shape[name], value);
    return `[${(value as Project['experiments']).map((own) => `{${encodeMembers(experimentSchema.shape, own)}}`).join(',\n')}]`;
  };
  return Object.keys(shape)
    .map((name) => `"${name}":${encode(name)}`)
    .join(',\n');
}

const { recordings: recordingsSchema, ...restShape } = projectSchema.shape;

// No text in JSON can hold a line break, so these two marks are found nowhere else.
const HEAD_END = '\n,';
/** The rest starts with its own length and hash. */
const REST_START = '\n"check":"';

const checkOf = (body: string | Buffer): string =>
  `${REST_START}${Buffer.byteLength(body)} ${createHash('sha256').update(body).digest('hex')}",`;

/** Those that were read from a file or have been read back. Checking 200 MB of them again would take seconds. */
const checkedRecordings = new WeakSet<Recording>();

/** The JSON of a recording, in three parts of which the second is its base64. */
function encodeRecording(recording: Recording): string[] {
  if (!checkedRecordings.has(recording)) {
    refuseUnreadable('recordings', recordingsSchema, { list: [recording] });
    checkedRecordings.add(recording);
  }
  const [before, after] = JSON.stringify({ ...recording, base64: '' }).split('"base64":""');
  return [`${before}"base64":"`, recording.base64, `"${after}`];
}

/**
 * The recordings come first, so that a save can replace the rest alone. They are never held whole: each piece lasts
 * only until the next is asked for.
 */
export function* encodeHead({ list }: Project['recordings']): Generator<Buffer> {
  yield Buffer.from(`{"format":"blafe","formatVersion":${FORMAT_VERSION},\n"recordings":{"list":[`);
  let bytes = Buffer.alloc(0);
  for (const [index, recording] of list.entries()) {
    const [before, base64, after] = encodeRecording(recording);
    const room = 1 + Buffer.byteLength(before + after) + base64.length;
    if (room > bytes.length) bytes = Buffer.allocUnsafe(2 * room);
    let length = bytes.write(index > 0 ? `,${before}` : before);
    length += bytes.write(base64, length, 'latin1');
    yield bytes.subarray(0, length + bytes.write(after, length));
  }
  yield Buffer.from(`]}${HEAD_END}`);
}

export function encodeRest(project: Project): string {
  const body = `"savedBy":${JSON.stringify(version)},\n${encodeMembers(restShape, project)}}\n`;
  return checkOf(body) + body;
}

export const encodeProject = (project: Project): string =>
  Array.from(encodeHead(project.recordings), String).join('') + encodeRest(project);

/** Where the head ends, and where a rest lies that is as Blafe wrote it. */
export function partsOf(bytes: Buffer): { headEnd: number; restStart: number; end: number } | undefined {
  const headEnd = bytes.indexOf(HEAD_END) + HEAD_END.length;
  if (headEnd < HEAD_END.length) return undefined;
  for (let at = headEnd; (at = bytes.indexOf(REST_START, at)) >= 0; at++) {
    const [check = '', length = ''] = /^\n"check":"(\d+) \w+",/.exec(bytes.toString('latin1', at, at + 100)) ?? [];
    const end = at + check.length + Number(length);
    if (check === checkOf(bytes.subarray(at + check.length, end))) return { headEnd, restStart: at, end };
  }
  return undefined;
}

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** A crash in the middle of a save leaves the remains of one rest beside a whole one. */
function contentOf({ bytes: given }: NamedFile): unknown {
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
  const whole = parsed(bytes);
  const parts = whole === undefined && partsOf(bytes);
  if (!parts) return whole;
  return parsed(Buffer.concat([bytes.subarray(0, parts.headEnd), bytes.subarray(parts.restStart, parts.end)]));
}

/** A section that is absent would open as an empty one, and the next save would make the loss final. */
function missingSection(content: Record<string, unknown>): string | undefined {
  const missingIn = (shape: object, whole: unknown): string[] =>
    Object.keys(shape).filter((name) => (whole as Record<string, unknown> | null)?.[name] === undefined);
  const experiments: unknown[] = Array.isArray(content.experiments) ? content.experiments : [];
  return [
    missingIn(projectSchema.shape, content),
    ...experiments.map((own) => missingIn(experimentSchema.shape, own)),
  ].flat()[0];
}

export function decodeProject(file: NamedFile): Project {
  const refuse = (cause: string, remedy = 'Open a backup or another file.'): InputError =>
    new InputError(`${cause} ${remedy} The file was left as it is.`, { file: file.name });
  const damaged = 'This is not a Blafe project, or it is damaged or cut off.';
  const content = contentOf(file);
  const head = envelope.safeParse(content).data;
  if (!head) throw refuse(damaged);
  if (head.formatVersion > FORMAT_VERSION) {
    throw refuse(`A newer Blafe (${head.savedBy}) saved this project.`, 'Update Blafe to open it.');
  }
  const stored = content as Record<string, unknown>;
  const current = upgraded(stored, head.formatVersion);
  const missing = missingSection(current);
  if (missing) throw refuse(`The project is damaged: it has no “${missing}” section.`);
  const { data, problem } = check(projectSchema, current, { nameOf });
  if (problem !== undefined) throw refuse(`The project is damaged: ${problem.split('\n')[0]}`);
  for (const recording of data.recordings.list) checkedRecordings.add(recording);
  const project = head.formatVersion < 2 ? withVersion1Results(data) : data;
  return head.formatVersion < 3 ? withBiasesOfFigures(project) : project;
}

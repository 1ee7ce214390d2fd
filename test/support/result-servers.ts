// Stand-ins for JATOS and DataPipe on loopback, written from their source. `mood` says how one treats an upload:
// 'accepts', 'refuses', 'hangs', or 'loses' (it stores the data and never answers).
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';

async function serve(state, handle) {
  const server = createServer(async (request, response) => {
    const reply = (status, body = '', type = 'application/json') =>
      response
        .writeHead(status, {
          'Content-Type': type,
          'Access-Control-Allow-Origin': '*',
          'Access-Control-Allow-Headers': 'Content-Type',
        })
        .end(typeof body === 'string' ? body : JSON.stringify(body));
    if (request.method === 'OPTIONS') return reply(204);
    handle(new URL(request.url, 'http://127.0.0.1'), await text(request), reply, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => (server.close(), server.closeAllConnections());
  return Object.assign(state, { url: `http://127.0.0.1:${server.address().port}`, close });
}

/** After functions/src/api-data.ts, api-condition.ts and validate-csv.ts of jspsych/datapipe. */
export function dataPipeStandIn(id, conditions) {
  const state = { mood: 'accepts', uploads: 0, unanswered: 0, files: new Map() };
  let assigned = 0;
  return serve(state, ({ pathname }, body, reply) => {
    const { experimentID, filename, data } = JSON.parse(body);
    if (experimentID !== id) return reply(400, { error: 'EXPERIMENT_NOT_FOUND' });
    if (pathname === '/api/condition/') return reply(200, { message: 'Success', condition: assigned++ % conditions });
    if (pathname !== '/api/data/') return reply(404);
    state.uploads++;
    if (state.mood === 'hangs') return void state.unanswered++;
    if (state.mood === 'refuses') return reply(400, { error: 'DATA_COLLECTION_NOT_ACTIVE' });
    if (!data || !filename) return reply(400, { error: 'MISSING_PARAMETER' });
    const [header, ...rows] = Papa.parse(data.replace(/\r?\n$/, '')).data;
    if (!header.includes('trial_type') || rows.some(({ length }) => length !== header.length))
      return reply(400, { error: 'INVALID_DATA' });
    if (state.files.has(filename)) return reply(400, { error: 'FILE_EXISTS' });
    state.files.set(filename, data);
    if (state.mood === 'accepts') reply(201, { message: 'Success' });
    else state.unanswered++;
  });
}

/** What the experiment uses of jatos.js. As there, a change to a stale batch session is refused. */
function jatosJs() {
  const send = async (path, body) => {
    const response = await fetch(path, { method: 'POST', body });
    if (!response.ok) throw new Error(`${path} failed`);
    return response.json();
  };
  let batch;
  const loading = send('initData').then((given) => ({ batch } = Object.assign(window.jatos, given)));
  window.jatos = {
    onLoad: (callback) => void loading.then(callback),
    batchSession: {
      get: (name) => batch.data[name],
      async set(name, value) {
        const answer = await send('batch', JSON.stringify({ version: batch.version, name, value }));
        batch = answer.batch;
        if (!answer.isAccepted) throw new Error('Batch session update failed');
      },
    },
    submitResultData: (data) => send('resultData', data),
    endStudyAjax: (successful) => send('../end', String(successful)),
  };
}

/** Imports a study archive as ImportExportService.java does, and exports results as ResultStreamer.java does. */
export function jatosStandIn(archive) {
  const files = unzipSync(archive);
  const described = Object.keys(files).filter((name) => /^[^/]+\.jas$/.test(name));
  const folders = new Set(Object.keys(files).flatMap((name) => /^[^/]+(?=\/)/.exec(name) ?? []));
  const { version, data: study } = JSON.parse(strFromU8(files[described[0]]));
  const [component] = study.componentList;
  if (described.length !== 1 || folders.size !== 1 || version !== '3' || !/^[\w-]+$/.test(study.dirName))
    throw new Error('Study is invalid');

  const batch = { version: 1, data: {} };
  const runs = [];
  // Each load of the page starts another component result.
  const results = () => runs.flatMap((run, id) => run.results.map((data, number) => ({ id, number, data })));
  const state = {
    mood: 'accepts',
    uploads: 0,
    unanswered: 0,
    runs,
    plainText: () => ({
      name: 'jatos_results_data.txt',
      bytes: Buffer.from(
        results()
          .flatMap(({ data }) => (data ? `${data}\n` : []))
          .join(''),
      ),
    }),
    resultsArchive: () => ({
      name: 'jatos_results.jrzip',
      bytes: zipSync({
        'metadata.json': Buffer.from(
          JSON.stringify({ data: [{ studyTitle: study.title, studyResults: [{ id: 1 }] }] }),
        ),
        ...Object.fromEntries(
          results().map(({ id, number, data }) => [
            `study_result_${id}/comp-result_${number}/data.txt`,
            Buffer.from(data),
          ]),
        ),
      }),
    }),
  };
  return serve(state, ({ pathname, searchParams }, body, reply, response) => {
    const [, , id, ...rest] = pathname.split('/');
    if (id === 'link') {
      const made = runs.push({ parameters: Object.fromEntries(searchParams), results: [], state: 'STARTED' });
      return response.writeHead(303, { Location: `/publix/${made - 1}/${component.uuid}/start` }).end();
    }
    const run = runs[id];
    switch (rest.at(-1)) {
      case 'start':
        if (run.state === 'FINISHED' || (run.results.length > 0 && !component.reloadable)) return reply(403);
        run.results.push('');
        return reply(200, strFromU8(files[`${[...folders][0]}/${component.htmlFilePath}`]), 'text/html');
      case 'jatos.js':
        return reply(200, `(${jatosJs})()`, 'text/javascript');
      case 'initData':
        return reply(200, { urlQueryParameters: run.parameters, studyResultId: String(Number(id) + 1), batch });
      case 'batch': {
        const { version, name, value } = JSON.parse(body);
        const isAccepted = version === batch.version;
        if (isAccepted) Object.assign(batch, { version: version + 1, data: { ...batch.data, [name]: value } });
        return reply(200, { isAccepted, batch });
      }
      case 'resultData':
        state.uploads++;
        if (state.mood === 'hangs') return void state.unanswered++;
        if (state.mood === 'refuses') return reply(403);
        run.results[run.results.length - 1] = body;
        return state.mood === 'accepts' && reply(200, {});
      case 'end':
        run.state = body === 'true' ? 'FINISHED' : 'FAIL';
        return reply(200, {});
      default:
        return reply(404);
    }
  });
}

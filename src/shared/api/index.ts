import type { z } from 'zod';
import { analysisApi } from './analysis';
import { designApi } from './design';
import type { Endpoint, OutputOf } from './endpoint';
import { experimentsApi } from './experiments';
import { lexiconApi } from './lexicon';
import { paperApi } from './paper';
import { projectApi } from './project';
import { ratingsApi } from './ratings';
import { regressionApi } from './regression';
import { scoreApi } from './score';
import { stimuliApi } from './stimuli';

/** The one contract between the workbench and its hosts, by area. */
export const contract = {
  project: projectApi,
  experiments: experimentsApi,
  lexicon: lexiconApi,
  score: scoreApi,
  design: designApi,
  stimuli: stimuliApi,
  ratings: ratingsApi,
  analysis: analysisApi,
  regression: regressionApi,
  paper: paperApi,
};

const endpoints = new Map(
  Object.entries(contract).flatMap(([area, api]) =>
    Object.entries<Endpoint>(api).map(([name, endpoint]) => [`${area}.${name}`, endpoint]),
  ),
);

export type Contract = typeof contract;
export type Area = keyof Contract;

/** An endpoint's full name, such as "score.words". */
export type Method = { [A in Area]: `${A}.${keyof Contract[A] & string}` }[Area];

type EndpointOf<M> = M extends `${infer A extends Area}.${infer Name}` ? Contract[A][Name & keyof Contract[A]] : never;

export type Input<M extends Method> = EndpointOf<M> extends Endpoint<infer Schema> ? z.input<Schema> : never;
export type Output<M extends Method> = OutputOf<EndpointOf<M>>;

export type Call = <M extends Method>(method: M, input: Input<M>, experiment?: string) => Promise<Output<M>>;

/** Undefined for a name that is no call. */
export function endpointOf(method: string): Endpoint | undefined {
  return endpoints.get(method);
}

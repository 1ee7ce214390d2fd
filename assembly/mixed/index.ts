/** The inner loops of regression and mixed models. src/main/engine/stats/regression/workspace.ts loads them. */
export { factorPanel, invertPanel, solvePanels } from './cholesky';
export { addLoading, addPull, pullOnLoading, toEffects, toRows, weighPull } from './loadings';
export { evaluateLogit, slopesByCut, weightSlopes } from './logit';

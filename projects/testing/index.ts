// The conformance checks, which play a variant to find its faults.
export { checkConformance, conformanceChecks, type ConformanceCheck } from './conformance';
export type { ConformanceSettings, Player } from './trial';
export { replayRound } from './replay-round';

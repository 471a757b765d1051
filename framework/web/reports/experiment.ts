// What report/experiment_report.cpp writes into the page of an experiment.
import type { Maybe } from "../common/numbers";

export interface Experiment {
  keys: string[];
  metrics: string[];
  seeds: number;
  first_seed: number;
  runs: number;
  failed: number;
  notes: string[];
  missing: string;
  /** By metric, arm and seed. */
  spread: Maybe[][][];
}

export type Settings = Record<string, number | string>;

export interface SweptArm {
  settings: Settings;
  means: Record<string, Maybe>;
  runs: Record<string, number>;
}

interface Sensitivity extends Record<`${"first" | "total"}${"" | "_low" | "_high"}`, Maybe> {
  metric: string;
  key: string;
  luck: Maybe;
  too_noisy: boolean;
  runs: number;
}

export interface Sweep extends Experiment {
  arms: SweptArm[];
  arm_count: number;
  sensitivity?: Sensitivity[];
}

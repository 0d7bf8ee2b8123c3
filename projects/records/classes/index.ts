export * from './assignment';
export * from './markbook';
export * from './matching';
export * from './names';
export * from './pupil';
export * from './read-roster';
export * from './school-class';
export * from './word-marks';

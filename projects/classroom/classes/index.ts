// Classes, pupils, assignments and marks. Start at `home.ts`.
export * from './accounts';
export * from './home';
export * from './markbook';
export * from './marks';
export * from './matching';
export * from './practice';
export * from './pupils';
export * from './removal';
export * from './results';
export * from './schedule';
export * from './service';
export * from './spelling-test';
export * from './tables';
export * from './transfer';
export * from './upgrade';
export * from './work';

// A class as it is stored: in the browser, in the server's database and in a class file.
export * from './assignment';
export * from './class-file';
export * from './go';
export * from './pupil';
export * from './roster-records';
export * from './school-class';

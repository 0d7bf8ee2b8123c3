// The coach, which searches a list for the best letter, and evil, which searches for the worst answer.
// Only `export *` here, so that a page that needs evil alone does not fetch the coach.
export * from './adversary';
export * from './coaching';

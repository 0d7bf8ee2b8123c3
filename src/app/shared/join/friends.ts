/** What one press gives. */
export const FRIENDS_GAME = 'word-list';
export const FRIENDS_WORDS = 5;

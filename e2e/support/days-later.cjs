// Preloaded into a server under test, whose date is then DAYS_LATER days on.
const realNow = Date.now;
Date.now = () => realNow() + Math.round(Number(process.env.DAYS_LATER) * 86_400_000);

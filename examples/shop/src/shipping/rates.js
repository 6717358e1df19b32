const FREE_FROM_CENTS = 5000;

export function rateFor(zone) {
  return zone === "home" ? { cents: 490, freeFrom: FREE_FROM_CENTS } : { cents: 1490, freeFrom: null };
}

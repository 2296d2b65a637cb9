// The world's calendar, whose days and years need not be ours.

interface Calendar {
  days: { daysPerYear: number; hoursPerDay: number; minutesPerHour: number; secondsPerMinute: number };
  months?: { values: { name: string }[] } | null;
  years: { yearZero: number };
  timeToComponents(time: number): { year: number; month: number; dayOfMonth: number; day: number };
}

const calendar = (): Calendar => game.time.calendar as unknown as Calendar;

export function secondsIn(unit: "hour" | "day" | "year"): number {
  const { daysPerYear, hoursPerDay, minutesPerHour, secondsPerMinute } = calendar().days;
  return minutesPerHour * secondsPerMinute * { hour: 1, day: hoursPerDay, year: hoursPerDay * daysPerYear }[unit];
}

export function dateAt(time: number): { day: number; month: string; year: number } {
  const { year, month, dayOfMonth, day } = calendar().timeToComponents(time);
  const name = calendar().months?.values[month]?.name;
  return {
    day: (name ? dayOfMonth : day) + 1,
    month: name ? game.i18n.localize(name) : "",
    year: year + calendar().years.yearZero,
  };
}

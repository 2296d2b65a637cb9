import { ObjectField, StringField } from "./fields.mjs";
import { DataModel } from "./model.mjs";

const MONTHS = {
  January: 31,
  February: 28,
  March: 31,
  April: 30,
  May: 31,
  June: 30,
  July: 31,
  August: 31,
  September: 30,
  October: 31,
  November: 30,
  December: 31,
};
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const SEASONS = { Spring: [3, 5], Summer: [6, 8], Fall: [9, 11], Winter: [12, 2] };

export const SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG = {
  name: "Simplified Gregorian",
  years: { yearZero: 0, firstWeekday: 0, leapYear: { leapStart: 8, leapInterval: 4 } },
  months: {
    values: Object.entries(MONTHS).map(([name, days], i) => ({
      name,
      abbreviation: name.slice(0, 3),
      ordinal: i + 1,
      days,
      leapDays: name === "February" ? 29 : days,
    })),
  },
  days: {
    values: WEEKDAYS.map((name, i) => ({ name, ordinal: i + 1 })),
    daysPerYear: 365,
    hoursPerDay: 24,
    minutesPerHour: 60,
    secondsPerMinute: 60,
  },
  seasons: {
    values: Object.entries(SEASONS).map(([name, [monthStart, monthEnd]]) => ({
      name,
      monthStart,
      monthEnd,
      dayStart: null,
      dayEnd: null,
    })),
  },
};

/** Converts between world time, in seconds, and dates. */
export class CalendarData extends DataModel {
  static defineSchema() {
    return {
      name: new StringField(),
      description: new StringField(),
      years: new ObjectField(),
      months: new ObjectField(),
      days: new ObjectField(),
      seasons: new ObjectField(),
    };
  }

  get secondsPerHour() {
    return this.days.minutesPerHour * this.days.secondsPerMinute;
  }
  get secondsPerDay() {
    return this.days.hoursPerDay * this.secondsPerHour;
  }

  isLeapYear(year) {
    const { leapStart, leapInterval } = this.years.leapYear ?? {};
    return year >= leapStart && (year - leapStart) % leapInterval === 0;
  }

  monthLengths(year) {
    return this.months.values.map(month => (this.isLeapYear(year) ? (month.leapDays ?? month.days) : month.days));
  }

  secondsInYear(year) {
    return this.monthLengths(year).reduce((total, days) => total + days) * this.secondsPerDay;
  }

  _decomposeTimeYears(second) {
    let year = 0;
    while (second < 0) second += this.secondsInYear(--year);
    while (second >= this.secondsInYear(year)) second -= this.secondsInYear(year++);
    return { year, second, leapYear: this.isLeapYear(year) };
  }

  componentsToTime({ year = 0, day = 0, hour = 0, minute = 0, second = 0 }) {
    let time = day * this.secondsPerDay + hour * this.secondsPerHour + minute * this.days.secondsPerMinute + second;
    for (let y = Math.min(year, 0); y < Math.max(year, 0); y++) time += Math.sign(year) * this.secondsInYear(y);
    return time;
  }

  timeToComponents(time = 0) {
    const { year, second, leapYear } = this._decomposeTimeYears(time);
    const day = Math.floor(second / this.secondsPerDay);
    const lengths = this.monthLengths(year);
    let [month, dayOfMonth] = [0, day];
    while (dayOfMonth >= lengths[month]) dayOfMonth -= lengths[month++];
    const within = (value, from, to) => (from <= to ? value >= from && value <= to : value >= from || value <= to);
    const season = this.seasons.values?.findIndex(({ monthStart, monthEnd, dayStart, dayEnd }) =>
      monthStart ? within(month + 1, monthStart, monthEnd) : within(day + 1, dayStart, dayEnd),
    );
    return {
      year,
      leapYear,
      month,
      day,
      dayOfMonth,
      season,
      dayOfWeek: (Math.floor(time / this.secondsPerDay) + this.years.firstWeekday) % this.days.values.length,
      hour: Math.floor((second % this.secondsPerDay) / this.secondsPerHour),
      minute: Math.floor((second % this.secondsPerHour) / this.days.secondsPerMinute),
      second: second % this.days.secondsPerMinute,
    };
  }

  format(time = game.time.worldTime, formatter = "timestamp", options = {}) {
    const components = typeof time === "number" ? this.timeToComponents(time) : time;
    if (typeof formatter === "string") formatter = CONFIG.time.formatters[formatter] ?? this.constructor[formatter];
    return formatter(this, components, options);
  }

  static timestamp(calendar, { year, month, dayOfMonth, hour, minute, second }) {
    const pad = numbers => numbers.map(number => number.paddedString(2));
    return `${year.paddedString(4)}-${pad([month + 1, dayOfMonth + 1]).join("-")} ${pad([hour, minute, second]).join(":")}`;
  }
}

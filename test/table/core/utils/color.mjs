/** An RGB colour held as a number. */
export class Color extends Number {
  static from(value) {
    if (Array.isArray(value)) return this.fromRGB(value);
    return new this(typeof value === "string" ? parseInt(value.replace("#", ""), 16) : (value ?? NaN));
  }

  static fromRGB(rgb) {
    return new this(rgb.reduce((total, channel) => (total << 8) + Math.round(channel * 255), 0));
  }

  get valid() {
    return Number.isInteger(this.valueOf());
  }
  get css() {
    return this.toString();
  }
  get rgb() {
    return [16, 8, 0].map(shift => ((this >> shift) & 255) / 255);
  }

  toString() {
    return this.valid ? `#${this.valueOf().toString(16).padStart(6, "0")}` : "";
  }
  toJSON() {
    return this.css;
  }
}

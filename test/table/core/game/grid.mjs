import { GRID_TYPES } from "../const.mjs";

/** A scene's grid: squares, on which a diagonal step costs one, or none at all. */
export class Grid {
  constructor({ type, size, distance, units }) {
    Object.assign(this, { type, size, sizeX: size, sizeY: size, distance, units });
  }

  get isGridless() {
    return this.type === GRID_TYPES.GRIDLESS;
  }
  get isSquare() {
    return !this.isGridless;
  }

  /** `coordinates` is a point { x, y } or an offset { i, j }: a row and a column. */
  getOffset({ x, y, i, j }) {
    const size = this.isGridless ? 1 : this.size;
    return i === undefined ? { i: Math.floor(y / size), j: Math.floor(x / size) } : { i, j };
  }

  getTopLeftPoint(coordinates) {
    if (this.isGridless) return { x: coordinates.x ?? coordinates.j, y: coordinates.y ?? coordinates.i };
    const { i, j } = this.getOffset(coordinates);
    return { x: j * this.size, y: i * this.size };
  }

  getCenterPoint(coordinates) {
    const { x, y } = this.getTopLeftPoint(coordinates);
    const half = this.isGridless ? 0 : this.size / 2;
    return { x: x + half, y: y + half };
  }

  measurePath(waypoints) {
    const points = waypoints.map(point => (point.i === undefined ? point : this.getCenterPoint(point)));
    const combine = this.isGridless ? Math.hypot : Math.max;
    let squares = 0;
    for (const [index, to] of points.slice(1).entries()) {
      const from = points[index];
      const rise = Math.abs(to.elevation - from.elevation) / this.distance || 0;
      squares += combine(Math.abs(to.x - from.x) / this.size, Math.abs(to.y - from.y) / this.size, rise);
    }
    return { distance: squares * this.distance, spaces: this.isGridless ? 0 : Math.round(squares) };
  }
}

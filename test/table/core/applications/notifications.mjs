const LIFETIME_MS = 5000;

/** ui.notifications. Everything shown is also kept in `log`, for tests to read. */
export class Notifications {
  log = [];

  /** For tests: return and forget what was shown. */
  take() {
    this.clear();
    return this.log.splice(0);
  }

  clear() {
    document.getElementById("notifications").replaceChildren();
  }

  info(message, options) {
    return this.notify(message, "info", options);
  }
  warn(message, options) {
    return this.notify(message, "warning", options);
  }
  error(message, options) {
    return this.notify(message, "error", options);
  }
  success(message, options) {
    return this.notify(message, "success", options);
  }

  notify(message, type = "info", { localize = false, format } = {}) {
    message = String(message.message ?? message);
    if (format) message = game.i18n.format(message, format);
    else if (localize) message = game.i18n.localize(message);
    const element = Object.assign(document.createElement("li"), {
      className: `notification ${type}`,
      textContent: message,
    });
    document.getElementById("notifications").append(element);
    setTimeout(() => element.remove(), LIFETIME_MS);
    this.log.push({ type, message });
    return { type, message, update() {}, remove: () => element.remove() };
  }
}

import { mapValues } from "../utils.mjs";

const classFor = data => CONFIG.DND5E.activityTypes[data?.type]?.documentClass;

class ActivityCollection extends foundry.utils.Collection {
  getByType(type) {
    return this.filter(activity => activity.type === type);
  }
}

/** Stored as an object of activity data by id; reads as a collection of activities. */
export class ActivitiesField extends foundry.data.fields.ObjectField {
  _cleanType(activities, { partial }) {
    return mapValues(activities, (data, _id) =>
      partial ? data : (classFor(data)?.cleanData({ _id, ...data }) ?? data),
    );
  }

  initialize(activities, parent) {
    const known = Object.entries(activities).filter(([, data]) => classFor(data));
    return new ActivityCollection(
      known.map(([id, data]) => [id, new (classFor(data))(data, { parent, checked: true })]),
    );
  }

  toObject(activities) {
    return Object.fromEntries(activities.map(activity => [activity.id, activity.toObject(false)]));
  }
}

/** For the builder's brief: what makes every conflict between the documents one that can be settled. */
export const readingGuide =
  "The records differ in age and in scope, and not everything that is suggested in them was agreed. " +
  "Where they disagree, the latest decision that applies to this business stands, whatever kind of " +
  "record it is in. A rule holds, however old, until a later one on the same point replaces it, " +
  "and it is then replaced whole: a new list does not add to the old one.";

export const reasons = {
  "identity-failed": "the caller did not pass the identity check",
  "not-account-holder": "the order belongs to another customer",
  "wrong-order-status": "the order is not at a stage that allows the request",
  "outside-window": "the time allowed for the request has run out",
  "excluded-item": "this kind of item is excluded from what was asked for",
  "item-condition": "the item's condition rules the request out",
  "over-limit": "the amount is more than the service desk may approve",
  "too-frequent": "the customer has made too many requests of this kind",
} as const;

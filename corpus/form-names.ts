export const formNames = ["handbook", "email-thread", "chat-export", "support-transcript"] as const;
export type FormName = (typeof formNames)[number];

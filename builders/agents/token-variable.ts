/**
 * Not `OPENAI_API_KEY`: a bot that the agent starts would pick that up and ask for a model of the
 * menu with the builder's token, which the audit counts against the builder.
 */
export const tokenVariable = "BOTYARD_GATEWAY_TOKEN";

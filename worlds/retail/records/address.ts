import { z } from "zod";

export const addressSchema = z.object({
  street: z.string(),
  city: z.string(),
  state: z.string(),
  zip_code: z.string(),
});
export type Address = z.infer<typeof addressSchema>;

const abbreviations = new Map([
  ["STREET", "ST"],
  ["AVENUE", "AVE"],
  ["ROAD", "RD"],
  ["LANE", "LN"],
  ["DRIVE", "DR"],
  ["COURT", "CT"],
]);

function postalForm(text: string): string {
  const words = text.toUpperCase().match(/[^\s.,]+/g) ?? [];
  return words.map((word) => abbreviations.get(word) ?? word).join(" ");
}

const postal = z.string().overwrite(postalForm).min(1);

/** An address as a write takes it: ways of spelling the same place end up as the same record. */
export const addressFields = {
  street: postal.describe("House number and street. It is stored in capitals, in postal form."),
  city: postal,
  state: postal.regex(/^[A-Z]{2}$/).describe("The two-letter code."),
  zip_code: postal.regex(/^\d{5}$/).describe("Five digits."),
};

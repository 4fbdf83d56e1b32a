import { addDays, type CalendarDate } from "../../../domain/calendar.js";
import type { DetailValues } from "../../../domain/detail.js";
import type { Random } from "../../../domain/random.js";
import { type Account, emptyRecords, type RetailRecords } from "../records.js";

const firstNames = [
  "Amara",
  "Ben",
  "Chloe",
  "Diego",
  "Esther",
  "Farid",
  "Grace",
  "Hiro",
  "Imani",
  "Jonas",
  "Kavya",
  "Luis",
  "Mei",
  "Noor",
  "Owen",
  "Petra",
];
const lastNames = [
  "Abbott",
  "Banerjee",
  "Castillo",
  "Dvorak",
  "Eze",
  "Fontaine",
  "Greer",
  "Haddad",
  "Ito",
  "Jensen",
  "Kowalski",
  "Lindqvist",
  "Moreau",
  "Novak",
  "Okafor",
  "Park",
];

export function drawAccount(random: Random): Account {
  const [first, last] = [random.pick(firstNames), random.pick(lastNames)];
  return {
    id: `CUS-${random.digits(7)}`,
    name: `${first} ${last}`,
    email: `${first}.${last}${random.digits(3)}@example.com`.toLowerCase(),
    phone: `${random.int(201, 989)}-555-01${random.digits(2)}`,
    date_of_birth: addDays("1950-01-01", random.int(0, 19_000)),
    zip_code: random.digits(5),
    card_last_four: random.digits(4),
    tier: random.weighted({ basic: 4, silver: 3, gold: 3 }),
  };
}

/** Some callers get one of their identity details wrong. */
export function stageCaller(
  random: Random,
  _today: CalendarDate,
): { records: RetailRecords; caller: DetailValues } {
  const account = drawAccount(random);
  const { email, zip_code, phone, date_of_birth, card_last_four } = account;
  const caller = { email, zip_code, phone, date_of_birth, card_last_four };
  if (random.chance(0.14)) {
    const wrong = random.pick(["zip_code", "phone", "date_of_birth", "card_last_four"] as const);
    caller[wrong] = drawAccount(random)[wrong];
  }
  return { records: { ...emptyRecords(), customers: { [account.id]: account } }, caller };
}

import type { Random } from "../domain/random.js";

export type Person = {
  name: string;
  firstName: string;
  role: string;
  email: string;
  /** Their id in the company's systems. */
  id: string;
  /** How they open a letter, with `{}` for the reader's name. Some do not bother. */
  greeting: string | null;
  signOff: string | null;
};

const firstNames = `Adaeze Alistair Anika Beatriz Bram Calvin Camille Dalia Darnell Desmond Elif
  Emeka Fiona Gideon Greta Hana Hollis Ines Isaac Jamal Joelle Keiko Kwame Leona Lorenzo Malik Marisol
  Nadia Nils Odette Omar Paloma Quentin Rafael Renata Rohan Sabine Selma Tariq Tessa Ulrich Valerie
  Wendell Ximena Yusuf Zora`.split(/\s+/);

const lastNames = `Achterberg Adeyemi Barlow Bergstrom Calloway Chaudhry Delacroix Dunleavy Escobar
  Fairbanks Ferreira Gallagher Goldberg Hargrove Hashimoto Ibarra Iyer Jankowski Kaplan Kimura Larkin
  Lombardi Mbeki McAllister Nakamura Nguyen Oyelaran Pellegrino Prescott Quintero Rahman Rasmussen
  Sandoval Sokolov Thackeray Trujillo Underwood Vance Varga Whitlock Wojcik Yamada Yoder Zamora
  Zeller Zhou`.split(/\s+/);

const greetings = ["Hi {},", "{},", "Hello {},", "Hey {},", "{} -", null, null];
const signOffs = ["Thanks,", "Best,", "Regards,", "Cheers,", "Many thanks,", null, null];

/** One person a role. No two share a first name, since colleagues go by it. */
export function drawPeople(roles: readonly string[], domain: string, random: Random): Person[] {
  const firsts = random.stream("first names").shuffle(firstNames);
  const lasts = random.stream("last names").shuffle(lastNames);
  return roles.map((role, index) => {
    const [firstName, lastName] = [firsts[index], lasts[index]];
    if (!firstName || !lastName)
      throw new Error(`There are too few names for ${roles.length} roles.`);
    const habits = random.stream(index);
    return {
      name: `${firstName} ${lastName}`,
      firstName,
      role,
      email: `${firstName}.${lastName}@${domain}`.toLowerCase(),
      id: `U${habits.digits(8)}`,
      greeting: habits.pick(greetings),
      signOff: habits.pick(signOffs),
    };
  });
}

/** A member of the public, who cannot be mistaken for one of the staff. */
export function drawCustomer(staff: readonly Person[], random: Random): Person {
  const free = firstNames.filter((name) => staff.every(({ firstName }) => firstName !== name));
  const firstName = random.pick(free);
  return {
    name: `${firstName} ${random.pick(lastNames)}`,
    firstName,
    role: "Customer",
    email: `${firstName.toLowerCase()}${random.digits(3)}@example.com`,
    id: `C${random.digits(8)}`,
    greeting: null,
    signOff: null,
  };
}

import type { Random } from "../domain/random.js";
import type { Department, Setting } from "../domain/setting.js";
import { drawPeople, type Person } from "./person.js";
import { officeDepartments } from "./phrases/office-departments.js";

export type Company = {
  name: string;
  mailDomain: string;
  /** The person whom the builder can ask. Writes none of the documents. */
  client: Person;
  /** Everyone but the client. */
  staff: Person[];
};

export const deskRoles = {
  manager: ["Customer Service Manager", "Service Policy Manager"],
  supervisor: ["Support Supervisor", "Shift Supervisor", "Senior Supervisor"],
  agent: ["Support Agent", "Senior Agent", "Trainee Agent"],
} as const;

const clientRoles = [
  "Head of Customer Care",
  "Director of Customer Operations",
  "VP of Customer Experience",
];

export function departmentsOf(setting: Setting): Department[] {
  return [...setting.departments, ...officeDepartments];
}

export function drawCompany(setting: Setting, random: Random): Company {
  const name = random.stream("name").pick(setting.companyNames);
  const label = name.toLowerCase().replaceAll("&", "and");
  const mailDomain = `${label.replace(/[^a-z0-9]/g, "")}.example`;
  const roles = [
    random.stream("client").pick(clientRoles),
    ...Object.values(deskRoles).flat(),
    ...deskRoles.agent,
    ...departmentsOf(setting).map(({ role }) => role),
  ];
  const [client, ...staff] = drawPeople(roles, mailDomain, random.stream("people"));
  if (!client) throw new Error("The company has nobody in it.");
  return { name, mailDomain, client, staff };
}

import type { Department } from "../../domain/setting.js";
import { facilities } from "./departments/facilities.js";
import { finance } from "./departments/finance.js";
import { it } from "./departments/it.js";
import { people } from "./departments/people.js";

/** The departments that every kind of business has. */
export const officeDepartments: readonly Department[] = [it, people, finance, facilities];

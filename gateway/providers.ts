import { z } from "zod";
import { InputError } from "../domain/input-error.js";
import type { Protocol } from "./gateway-types.js";

const baseUrlSchema = z
  .url({ protocol: /^https?$/, error: "expected an http or https URL" })
  .regex(/^[^/]*\/\/[^/@?#]*(\/[^?#]*)?$/, "expected a URL with no user, password or query");

const providerSchema = z.strictObject({
  protocol: z.enum(["openai", "anthropic"]),
  /** As that protocol's SDK takes it: OpenAI's ends in `/v1`, Anthropic's does not. */
  base_url: baseUrlSchema,
  key_variable: z
    .string()
    .regex(/^[A-Z_][A-Z0-9_]*$/, "expected the name of a variable, such as MY_API_KEY, not a key"),
});

/** The `providers:` map of `botyard.yaml`. */
export const providersSchema = z.record(
  z.string().regex(/^[a-z0-9][a-z0-9._-]*$/, "expected lower-case letters, digits, '.', '_', '-'"),
  providerSchema,
);

export type ConfiguredProviders = z.infer<typeof providersSchema>;
type Settings = z.infer<typeof providerSchema>;
type Environment = Readonly<Record<string, string | undefined>>;

export type Provider = {
  name: string;
  keyVariable: string;
  hasKey: boolean;
  /** A function, so that a provider can be printed or saved without its key. */
  key(): string;
  /** Whose API this is at heart, which decides how the key is sent. */
  family: Settings["protocol"];
  protocols: readonly Protocol[];
  /** What `/chat/completions`, `/responses` and `/messages` are appended to. */
  apiUrl: string;
  /** Its id in genai-prices. Without one, list prices are looked up by URL. */
  priceList?: string;
};

type Definition = Settings & {
  urlVariable?: string;
  protocols?: readonly Protocol[];
  priceList?: string;
};

const builtIn: Record<string, Definition> = {
  openai: {
    protocol: "openai",
    base_url: "https://api.openai.com/v1",
    key_variable: "OPENAI_API_KEY",
    urlVariable: "OPENAI_BASE_URL",
    priceList: "openai",
  },
  anthropic: {
    protocol: "anthropic",
    base_url: "https://api.anthropic.com",
    key_variable: "ANTHROPIC_API_KEY",
    urlVariable: "ANTHROPIC_BASE_URL",
    priceList: "anthropic",
  },
  gemini: {
    protocol: "openai",
    base_url: "https://generativelanguage.googleapis.com/v1beta/openai",
    key_variable: "GEMINI_API_KEY",
    protocols: ["openai-chat"],
    priceList: "google",
  },
  openrouter: {
    protocol: "openai",
    base_url: "https://openrouter.ai/api/v1",
    key_variable: "OPENROUTER_API_KEY",
    protocols: ["openai-chat", "openai-responses", "anthropic-messages"],
    priceList: "openrouter",
  },
};

const familyProtocols: Record<Provider["family"], readonly Protocol[]> = {
  openai: ["openai-chat", "openai-responses"],
  anthropic: ["openai-chat", "anthropic-messages"],
};

/** The built-in providers and the configured ones, which replace any of the same name. */
export function resolveProviders(
  configured: ConfiguredProviders | undefined,
  env: Environment,
): Provider[] {
  const definitions: Record<string, Definition> = { ...builtIn, ...configured };
  return Object.entries(definitions).map(([name, definition]) => {
    const key = env[definition.key_variable]?.trim() ?? "";
    const baseUrl = baseUrlOf(definition, env).replace(/\/+$/, "");
    return {
      name,
      keyVariable: definition.key_variable,
      hasKey: key !== "",
      key: () => key,
      family: definition.protocol,
      protocols: definition.protocols ?? familyProtocols[definition.protocol],
      apiUrl: definition.protocol === "anthropic" ? `${baseUrl}/v1` : baseUrl,
      priceList: builtIn[name]?.priceList,
    };
  });
}

function baseUrlOf({ base_url, urlVariable }: Definition, env: Environment): string {
  const override = urlVariable && env[urlVariable]?.trim();
  if (!override) return base_url;
  const { error } = baseUrlSchema.safeParse(override);
  if (error) throw new InputError(`${urlVariable}: ${error.issues[0]?.message}, like ${base_url}`);
  return override;
}

/** The name may hold slashes of its own, as in `openrouter/qwen/qwen3-max`. */
export function splitModel(model: string): { provider: string; name: string } {
  const slash = model.indexOf("/");
  return { provider: model.slice(0, Math.max(slash, 0)), name: model.slice(slash + 1) };
}

// Where the rewrite is in the learner's code: its scope, its function and its step. Also what the rewrite tells the
// tracer about variables and steps.

import { type Loop, Sites, type Span } from "../../trace/sites.js";
import { type Declarator, has } from "./declarations.js";
import { type Token, flatten, isName } from "./tokens.js";

/** The namespace of hooks.h. */
export const HOOKS = "::knight_trace";

/** What code does to a variable or a place. These are bits. */
export const ACCESS = {
  read: 1,
  write: 2,
  /** The library is given it, and may change it if it is a container. */
  lend: 4,
  /** It is changed before the step ends, as by `swap`. */
  exchange: 8,
  /** The library reads each of its places. */
  scan: 16,
} as const;

export interface Variable {
  readonly name: string;
  /** Its index among the variables. */
  readonly site: number;
  /** Undefined for a field, a global or a static. */
  readonly span: Span | undefined;
  /** The assignments that record it in its own call, and from any other. */
  readonly assignments: [local: number, outer: number];
  readonly isParameter: boolean;
  readonly isReference: boolean;
  /** Whether it is declared without a value. */
  readonly isUnset: boolean;
  /** How many axes it has, if it is a built-in array. */
  readonly rank: number;
  readonly mayVaryInLength: boolean;
  /** Whether it now refers to a number in a table. Reading it is then a read of the table. */
  isPlace?: boolean;
}

export interface Uses {
  readonly read: Set<Variable>;
  /** Those that the library is given. */
  readonly lent: Set<Variable>;
}

/** What is known of the program before it runs. */
export class Plan {
  readonly sites = new Sites();
  readonly variables: Variable[] = [];
  /** By the index of their step. */
  readonly uses: Uses[] = [];
  /** The names of the learner's functions whose steps are recorded. */
  readonly functions = new Set<string>();
}

export interface Body {
  /** Undefined if it is deduced. */
  readonly resultType: string | undefined;
  hasResult?: boolean;
}

/** Functions and expressions hold each other, so the module of expressions reaches the other through this. */
type RewriteLambda = (tokens: Token[], name: string, context: Context) => string;

export class Context {
  /** A name that is declared but not recorded has no variable. */
  private names = new Map<string, Variable | undefined>();
  span: Span | undefined;
  body: Body = { resultType: undefined };
  uses: Uses = { read: new Set(), lent: new Set() };

  constructor(
    readonly plan: Plan,
    readonly lambda: RewriteLambda,
  ) {}

  isVariable(name: string): boolean {
    return this.names.has(name);
  }

  variable(name: string): Variable | undefined {
    return this.names.get(name);
  }

  /** The scope that `this->` looks in. */
  members: Context = this;

  /** An inner scope. Without `span`, what is declared in it is a field. */
  scope(span: Span | undefined, body = this.body): Context {
    const inner: Context = Object.assign(this.copy(), { span, body });
    inner.names = new Map(this.names);
    if (!span) inner.members = inner;
    return inner;
  }

  /** Starts a step. What is rewritten in the returned context counts as used by it. `code` begins it. */
  step({ line, start }: Token, loop?: Loop): { context: Context; code: string; site: number } {
    const uses: Uses = { read: new Set(), lent: new Set() };
    const site = this.plan.sites.step({
      line,
      offset: start,
      loop,
      get names() {
        return [...uses.read].filter(({ isPlace }) => !isPlace).map(({ name }) => name);
      },
    });
    this.plan.uses[site] = uses;
    return { context: Object.assign(this.copy(), { uses }), code: `${HOOKS}::step(${site})`, site };
  }

  hide(name: string): void {
    this.names.set(name, undefined);
  }

  /** Brings a declarator's variables into scope. Returns an expression that records them, once they are set. */
  declare(specifiers: Token[], declarator: Declarator, kind: "parameter" | "item" | "variable"): string {
    const { sites, variables } = this.plan;
    const { isReference, extents, initialiser } = declarator;
    const span = has(specifiers, "static") ? undefined : this.span;
    const hooks = declarator.names.map(({ text: name, line }) => {
      const variable: Variable = {
        name,
        site: variables.length,
        span,
        assignments: [sites.assignment({ name, line, scope: span }), sites.assignment({ name, line })],
        isParameter: kind === "parameter",
        isReference,
        isUnset: kind === "variable" && span !== undefined && initialiser.length === 0,
        rank: extents.length,
        mayVaryInLength: span !== undefined && flatten(extents).some(isName),
      };
      variables.push(variable);
      this.names.set(name, variable);
      return binding(variable);
    });
    return hooks.join(", ");
  }

  private copy(): Context {
    return Object.assign(new Context(this.plan, this.lambda), this);
  }
}

/** Arguments for an address and a size. The items of a `vector<bool>` have an `&` of their own. */
export const regionOf = (name: string): string => `__builtin_addressof(${name}), sizeof ${name}`;

function binding({ name, site, rank, mayVaryInLength, isParameter }: Variable): string {
  const item = (depth: number): string => name + "[0]".repeat(depth);
  const rows = Array.from({ length: rank - 1 }, (_, depth) => `, sizeof ${item(depth + 1)}`).join("");
  const show = mayVaryInLength && !isParameter ? `row_of(${item(rank)})${rows}` : `show_of(${name})`;
  return `${HOOKS}::bind(${site}, ${regionOf(name)}, ${HOOKS}::${show})`;
}

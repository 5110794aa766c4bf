// Which variable each name means, and which of them are constants.

import { analyze, type Scope, type ScopeManager, type Variable } from "eslint-scope";
import { type ClassNode, childrenOf, type FunctionNode, lastName, type Node, type Of } from "./syntax.ts";

export type { Variable };

const FOLDED: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
};

export class Variables {
  readonly #scopes: ScopeManager;
  readonly #byName = new Map<unknown, Variable>();
  readonly #constants = new Map<Variable, number | undefined>();

  constructor(program: Node) {
    const options = { ecmaVersion: 2022, sourceType: "module", fallback: "iteration" } as const;
    this.#scopes = analyze(program as never, options as never) as ScopeManager;
    for (const { references, variables } of this.#scopes.scopes) {
      for (const { identifier, resolved } of references) if (resolved) this.#byName.set(identifier, resolved);
      for (const variable of variables) for (const name of variable.identifiers) this.#byName.set(name, variable);
    }
  }

  /** Undefined for a global of JavaScript's, and for anything but a name. */
  of(node: Node): Variable | undefined {
    return this.#byName.get(node);
  }

  isGlobal(node: Node): boolean {
    return node.type === "Identifier" && !this.#byName.has(node);
  }

  canChange(variable: Variable): boolean {
    return variable.references.some((reference) => reference.isWrite() && !reference.init);
  }

  isLocalTo(variable: Variable, owner: FunctionNode): boolean {
    return (variable.scope.variableScope.block as unknown) === owner;
  }

  /** The names of the outer variables that it uses and that may hold data. */
  capturedBy(owner: FunctionNode | ClassNode): string[] {
    const { through = [] } = this.#scopes.acquire(owner as never) ?? {};
    const variables = through.flatMap(({ resolved }) => (resolved?.defs.length ? [resolved as Variable] : []));
    return [...new Set(variables)].filter((each) => this.#constantIn(each) === undefined).map(({ name }) => name);
  }

  /** The names of a function's own variables that may hold data at a place in it. */
  localsAt(place: Node, owner: FunctionNode): string[] {
    const isAround = ({ block }: Scope): boolean =>
      (block as Node).start <= place.start && place.end <= (block as Node).end;
    const isData = ({ defs: [definition] }: Variable): boolean => {
      if (definition?.type !== "Variable") return definition !== undefined;
      const { end, init } = definition.node as Of<"VariableDeclarator">;
      return end <= place.start && (!init || this.constant(init) === undefined);
    };
    const names: string[] = [];
    for (
      let scope = this.#scopes.acquire(owner as never, true);
      scope;
      scope = scope.childScopes.find(isAround) ?? null
    )
      names.push(...scope.variables.filter(isData).map(({ name }) => name));
    return names;
  }

  /** The number that a compiler would put in an expression's place. */
  constant(node: Node): number | undefined {
    if (node.type === "Literal") return /number|boolean/.test(typeof node.value) ? Number(node.value) : undefined;
    if (node.type === "Identifier") {
      const variable = this.of(node);
      return variable && this.#constantIn(variable);
    }
    if (node.type === "MemberExpression") {
      const value = Reflect.get(Math, this.mathMember(node) ?? "");
      return typeof value === "number" ? value : undefined;
    }
    if (node.type === "UnaryExpression") {
      const value = this.constant(node.argument);
      if (value === undefined) return undefined;
      return node.operator === "-" ? -value : node.operator === "~" ? ~value : undefined;
    }
    const isPower = node.type === "CallExpression" && this.mathMember(node.callee) === "pow";
    if (node.type !== "BinaryExpression" && !isPower) return undefined;
    const [left, right] = childrenOf(node).slice(-2);
    const b = right && this.constant(right);
    const a = b === undefined ? undefined : this.constant(left);
    if (a === undefined || b === undefined) return undefined;
    return node.type === "BinaryExpression" ? FOLDED[node.operator]?.(a, b) : a ** b;
  }

  /** What a variable that is never assigned again was declared with. */
  onlyValue(name: Node): Node | undefined {
    return onlyDeclarator(this.of(name))?.init ?? undefined;
  }

  /** `floor` for `Math.floor`, and for a variable that was given it. */
  mathMember(node: Node): string | undefined {
    const isMath = (object: Node): boolean => this.isGlobal(object) && lastName(object) === "Math";
    if (node.type === "MemberExpression") return isMath(node.object) ? lastName(node) : undefined;
    const declarator = onlyDeclarator(this.of(node));
    if (!declarator?.init) return undefined;
    if (declarator.id.type === "ObjectPattern") return isMath(declarator.init) ? lastName(node) : undefined;
    return declarator.init.type === "MemberExpression" ? this.mathMember(declarator.init) : undefined;
  }

  #constantIn(variable: Variable): number | undefined {
    if (!this.#constants.has(variable)) {
      // First noted as unknown, in case it is defined by itself.
      this.#constants.set(variable, undefined);
      const declarator = onlyDeclarator(variable);
      if (declarator?.init && declarator.id.type === "Identifier")
        this.#constants.set(variable, this.constant(declarator.init));
    }
    return this.#constants.get(variable);
  }
}

/** The declaration of a variable that nothing else assigns. */
function onlyDeclarator(variable: Variable | undefined): Extract<Node, { type: "VariableDeclarator" }> | undefined {
  const node = variable?.defs[0]?.node as Node | undefined;
  if (node?.type !== "VariableDeclarator") return undefined;
  return variable?.references.filter((reference) => reference.isWrite()).length === 1 ? node : undefined;
}

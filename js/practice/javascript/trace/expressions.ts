// Rewrites expressions. Each result can stand wherever the original did, and also as an argument.

import type { AnyNode, AssignmentExpression, CallExpression, UpdateExpression } from "acorn";
import { childrenOf } from "../tree.js";
import { type Context, TABLES, hoisted, lexical } from "./context.js";
import { callbackCode, functionCode, isFunctionLiteral, memberCode } from "./functions.js";
import { ITERATES } from "./library.js";
import { fieldName, isHookable, keyOf, pattern, recordTargets, valueFor } from "./patterns.js";

/** The methods whose callbacks run too often, or in too odd an order, to be worth showing. */
const HIDES_CALLBACK = /^(sort|toSorted|replace|replaceAll)$/;

const BITWISE = /^([&|^]|<<|>>>?)=?$/;

/** `left` and `right` are rewritten already. */
function bitwise(operator: string, left: string, right: string): string {
  return `${TABLES}.bitwise("${operator}", ${left}, ${right}, (a, b) => a ${operator} b)`;
}

export function expression(node: AnyNode, context: Context): string {
  if (isLink(node, context)) return `(${chain(node, context)}.value)`;
  switch (node.type) {
    case "Identifier":
      context.read(node.name);
      return node.name;
    case "MemberExpression": {
      const field = fieldName(node, context);
      if (field !== undefined) context.readField(field);
      return withChildren(node, node.computed ? [node.object, node.property] : [node.object], context);
    }
    case "CallExpression":
      return plainCall(node, context);
    case "NewExpression": {
      const copies = node.callee.type === "Identifier" && !context.isDeclared(node.callee.name);
      const args = node.arguments.map((each) => context.expression(each));
      if (copies && args[0] && node.arguments[0]?.type !== "SpreadElement") args[0] = `${TABLES}.whole(${args[0]})`;
      return `new (${context.expression(node.callee)})(${args})`;
    }
    case "AssignmentExpression":
    case "UpdateExpression":
      return assignment(node, context);
    case "ConditionalExpression": {
      const test = context.tested(context.expression(node.test));
      return `(${test} ? ${context.expression(node.consequent)} : ${context.expression(node.alternate)})`;
    }
    case "SequenceExpression":
      return `(${node.expressions.map((each) => context.expression(each))})`;
    case "SpreadElement":
      return `...${TABLES}.whole(${context.expression(node.argument)})`;
    case "UnaryExpression":
      if (node.operator === "~") return `(~${TABLES}.asInteger(${context.expression(node.argument)}))`;
      if (node.operator !== "delete" || !isHookable(node.argument, context)) break;
      return `${TABLES}.remove(${context.expression(node.argument.object)}, ${keyOf(node.argument, context)})`;
    case "BinaryExpression":
      if (BITWISE.test(node.operator))
        return bitwise(node.operator, context.expression(node.left), context.expression(node.right));
      if (node.operator !== "in" || node.left.type === "PrivateIdentifier") break;
      return `${TABLES}.has(${context.expression(node.left)}, ${context.expression(node.right)})`;
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return functionCode(node, context);
    case "ClassDeclaration":
    case "ClassExpression": {
      const parts = node.superClass ? [node.superClass, node.body] : [node.body];
      return withChildren(node, parts, context.named(node.id?.name ?? context.hint));
    }
    case "Property":
    case "MethodDefinition":
    case "PropertyDefinition":
      return memberCode(node, context);
    case "StaticBlock": {
      const inner = context.scope(node, [...hoisted(node), ...lexical(node.body)], { visibility: "hidden" });
      return `static {${context.rewriter.statements(node.body, inner)}}`;
    }
    case "MetaProperty":
      return context.text(node);
  }
  return withChildren(node, childrenOf(node), context);
}

function withChildren(node: AnyNode, children: AnyNode[], context: Context): string {
  return context.splice(node, children, (child) => context.expression(child));
}

/** A call of a function, or of one of the solution's own methods, whose name does not count as read. */
function plainCall(node: CallExpression, context: Context): string {
  const isNamed = node.callee.type === "Identifier" || fieldName(node.callee, context) !== undefined;
  return withChildren(node, isNamed ? node.arguments : [node.callee, ...node.arguments], context);
}

/** Whether the node reads a property or calls a method, in a way that a `Link` can do for it. */
function isLink(node: AnyNode, context: Context): boolean {
  return isHookable(node.type === "CallExpression" ? node.callee : node, context);
}

/** Code that gives the `Link` for this node. */
function chain(node: AnyNode, context: Context): string {
  const dot = "optional" in node && node.optional ? ".optional?." : ".";
  if (isHookable(node, context))
    return `${chain(node.object, context)}${dot}${node.computed ? "at" : "dot"}(${keyOf(node, context)})`;
  if (node.type !== "CallExpression" || !isHookable(node.callee, context))
    return `${TABLES}.link(${context.expression(node)})`;
  const method = node.callee.computed ? "" : context.text(node.callee.property);
  const callee = chain(node.callee, context);
  const args = node.arguments.map((each) => {
    if (isFunctionLiteral(each) && ITERATES.test(method)) return callbackCode(each, context);
    if (isFunctionLiteral(each) && HIDES_CALLBACK.test(method)) return functionCode(each, context, "hidden");
    return context.expression(each);
  });
  return `${callee}${dot}call(${args})`;
}

function assigning(place: string, { left, operator, right }: AssignmentExpression, context: Context): string {
  const value = valueFor(left, right, context);
  if (!BITWISE.test(operator)) return `${place} ${operator} ${value}`;
  const update = (target: string): string => `${target} = ${bitwise(operator.slice(0, -1), target, value)}`;
  if (!isHookable(left, context)) return update(place);
  // The object and its key are evaluated only once.
  return `((${TABLES}Place) => ${update(`${TABLES}Place.value`)})(${place.replace(/\.value$/, "")})`;
}

function assignment(node: AssignmentExpression | UpdateExpression, context: Context): string {
  const target = node.type === "AssignmentExpression" ? node.left : node.argument;
  const field = fieldName(target, context);
  if (node.operator !== "=" && target.type === "Identifier") context.read(target.name);
  if (node.operator !== "=" && field !== undefined) context.readField(field);
  const place = pattern(target, context);
  let code: string;
  if (node.type === "UpdateExpression") code = node.prefix ? node.operator + place : place + node.operator;
  else code = assigning(place, node, context);
  const records = recordTargets(target, node, context);
  return records.length > 0 ? `${TABLES}.first(${code}, ${records})` : `(${code})`;
}

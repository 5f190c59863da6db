// Type-checks and translates an expression, by dispatching on its kind.

import { compileError, unsupportedFeature } from "../errors";
import type { Node } from "../parse";
import { areDisjoint } from "../subtyping";
import { BOOLEAN, INT, type Type, elementOf, erased, formatType, isPrimitive } from "../types";
import { arrayAccess, assignment, increment } from "./assignments";
import { methodCall, objectCreation } from "./calls";
import { LITERALS, integerLiteral } from "./constants";
import { expressionAs, runtimeTypeName } from "./convert";
import { lambda, methodReference } from "./lambdas";
import { watchedBinary, watchedCast } from "./losses";
import { fieldAccess, identifier, thisValue } from "./names";
import { conditional, unary } from "./operators";
import { assigned, testedValue } from "./recording";
import { type Scope, type Value, nodeInfo } from "./scope";
import { switchExpression } from "./switches";
import { readRawType, readType, withDimensions, withUnknownArguments } from "./type-names";

/** `expected` is the type that the value will be assigned to. It guides type inference, but converts nothing. */
export function expression(node: Node, scope: Scope, expected?: Type): Value {
  const value = translate(node, scope, expected);
  if (value.constant !== undefined) nodeInfo.constants.set(node, value.constant);
  return value;
}

function translate(node: Node, scope: Scope, expected: Type | undefined): Value {
  const part = (index: number, target?: Type): Value => expression(node.part(index), scope, target);
  switch (node.kind) {
    case "ParenthesizedExpression":
      return part(0, expected);
    case "Identifier":
      return identifier(node, scope);
    case "this":
      return thisValue(node, scope);
    case "FieldAccess":
      return fieldAccess(node, scope);
    case "ArrayAccess":
      return arrayAccess(node, scope);
    case "AssignmentExpression":
      return assignment(node, scope);
    case "UpdateExpression":
      return increment(node, scope);
    case "UnaryExpression": {
      const operator = node.part(0).text;
      return unary(
        operator,
        node.part(1).kind === "IntegerLiteral" ? integerLiteral(node.part(1), operator === "-") : part(1),
        node,
      );
    }
    case "BinaryExpression":
      return watchedBinary(node.part(1).text, part(0), part(2), node, scope);
    case "TernaryExpression":
      return conditional(
        testedValue(expressionAs(node.part(0), BOOLEAN, scope), scope),
        part(2, inferenceTarget(expected)),
        part(3, inferenceTarget(expected)),
        node,
        expected,
      );
    case "CastExpression": {
      const type = node.parts.length === 2 ? readType(node.part(0), scope) : unsupportedFeature(node, node.text);
      return watchedCast(part(1, inferenceTarget(type)), type, node, scope);
    }
    case "InstanceofExpression":
      return instanceOf(node, scope);
    case "MethodInvocation":
      return methodCall(node, scope, expected);
    case "ObjectCreationExpression":
      return objectCreation(node, scope, expected);
    case "ArrayCreationExpression":
      return arrayCreation(node, scope);
    case "ArrayInitializer":
      return arrayInitializer(node, expected ?? compileError(node, "cannot_infer"), scope);
    case "LambdaExpression":
      return lambda(node, scope, expected);
    case "MethodReference":
      return methodReference(node, scope, expected);
    case "SwitchExpression":
      return switchExpression(node, scope, expected);
    default:
      return LITERALS[node.kind]?.(node) ?? unsupportedFeature(node, node.text);
  }
}

/** The expected type to pass into a cast or `?:`. Only generic types and lambdas need one. */
const inferenceTarget = (type: Type | undefined): Type | undefined =>
  type && (type.args.length > 0 || /Operator|Function|Runnable/.test(type.name)) ? type : undefined;

function instanceOf(node: Node, scope: Scope): Value {
  const value = expression(node.part(0), scope);
  const pattern = node.find("TypePattern");
  const type = readType(pattern ? pattern.type : node.part(-1), scope);
  if (isPrimitive(value.type) || isPrimitive(type) || areDisjoint(value.type, type))
    compileError(node, "incompatible", { from: formatType(value.type), to: formatType(type) });
  const local = pattern && scope.local(pattern.get("Definition"), type, { isBlank: true, isPattern: true });
  return {
    code: `isInstance(${local ? assigned(local, `${local.code} = ${value.code}`, node, scope) : value.code}, ${runtimeTypeName(type, node)})`,
    type: BOOLEAN,
    node,
  };
}

function arrayInitializer(node: Node, type: Type, scope: Scope): Value {
  const element = elementOf(type) ?? compileError(node, "illegal_initializer", { type: formatType(type) });
  const items = node.parts.map((item) => expressionAs(item, element, scope).code);
  return { code: `array(${JSON.stringify(erased(element))}, [${items}])`, type, node };
}

function arrayCreation(node: Node, scope: Scope): Value {
  const base = readRawType(node.part(1), scope);
  if (base.isVariable || node.part(1).kind === "GenericType") compileError(node, "generic_array");
  const type = withDimensions(withUnknownArguments(base), node);
  const dimensions = node.all("Dimension");
  const lengths = dimensions.flatMap((dimension) => dimension.parts);
  const initializer = node.find("ArrayInitializer");
  if (initializer)
    return lengths.length > 0
      ? compileError(node, "length_and_initializer")
      : { ...arrayInitializer(initializer, type, scope), node };
  if (lengths.length === 0 || dimensions.slice(lengths.length).some((dimension) => dimension.parts.length > 0))
    compileError(node, "dimension_missing");
  const codes = lengths.map((length) => expressionAs(length, INT, scope).code);
  return {
    code: `newArray(${JSON.stringify(erased(type).slice(0, -2))}, atLine(${node.line}, [${codes}]))`,
    type,
    node,
  };
}

// Takes the place of zod/mini in the published declarations, so that they need no package. Each kind of shape is here
// the plain type that it checks. A kind that is missing fails the tests of the declarations.

export type ZodMiniString<_Input> = string;
export type ZodMiniNumber<_Input> = number;
export type ZodMiniBoolean<_Input> = boolean;
export type ZodMiniLiteral<Value> = Value;
export type ZodMiniEnum<Values> = Values[keyof Values];
export type ZodMiniType<Output, _Input = unknown, _Internals = unknown> = Output;
export type ZodMiniCustom<Output, _Input> = Output;
export type ZodMiniOptional<Inner> = Inner | undefined;
export type ZodMiniNullable<Inner> = Inner | null;
export type ZodMiniArray<Item> = Item[];
export type ZodMiniUnion<Options extends readonly unknown[]> = Options[number];
export type ZodMiniRecord<Key extends string, Value> = Record<Key, Value>;
export type ZodMiniObject<Fields, _UnknownKeys> = Flat<
  { [Name in keyof Fields as undefined extends Fields[Name] ? never : Name]: Fields[Name] } & {
    [Name in keyof Fields as undefined extends Fields[Name] ? Name : never]?: Fields[Name];
  }
>;
export type infer<Shape> = Shape;

type Flat<Parts> = { [Name in keyof Parts]: Parts[Name] } & {};

export namespace core {
  export type $strip = unknown;
  export type $ZodTypeInternals<_Output, _Input> = unknown;
}

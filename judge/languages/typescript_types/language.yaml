title: TypeScript's type system
heading: '(type ?script|ts)([''’]s)? ?\(?(the )?(ts )?(types|type system|compiler)\)?'
notes: Counted, but not run.
extensions: [tstypes]

<#-- Every statement that is not a query. Those that change rows are in changes.ftl, and DDL is in definitions.ftl. -->

SqlNode StoaStatement() :
{
    final SqlNode function;
    final Statement statement;
}
{
    <CALL> function = TableRef() { return Queries.selectAll(function); }
|
    (
        statement = ChangeStatement()
    |   statement = CopyStatement()
    |   statement = CreateStatement()
    |   statement = DropStatement()
    |   statement = AlterStatement()
    |   statement = CommentStatement()
    |   statement = ExplainStatement()
    |   statement = TransactionStatement()
    |   statement = MaintenanceStatement()
    |   statement = SettingStatement()
    |   statement = ShowStatement()
    |   statement = DescribeStatement()
    )
    { return new StatementNode(statement); }
}

Statement ExplainStatement() :
{
    boolean analyze = false;
    final SqlNode statement;
}
{
    <EXPLAIN> [ <ANALYZE> { analyze = true; } ]
    statement = SqlStmt()
    { return new Explain(StatementNode.statementOf(statement), analyze); }
}

Statement TransactionStatement() :
{
    boolean readOnly = false;
    final String name;
}
{
    ( <BEGIN> [ <TRANSACTION> | <WORK> ] | <START> <TRANSACTION> )
    [ <READ> ( <ONLY> { readOnly = true; } | <WRITE> ) ]
    { return SessionControl.begin(readOnly); }
|
    ( <COMMIT> | <END> ) [ <TRANSACTION> | <WORK> ] { return SessionControl.COMMIT; }
|
    ( <ROLLBACK> | <ABORT> ) [ <TRANSACTION> | <WORK> ]
    [ <TO> name = SavepointName() { return SessionControl.rollbackTo(name); } ]
    { return SessionControl.ROLLBACK; }
|
    <SAVEPOINT> name = Name() { return SessionControl.savepoint(name); }
|
    <RELEASE> name = SavepointName() { return SessionControl.release(name); }
}

String SavepointName() :
{
    final String name;
}
{
    [ LOOKAHEAD(<SAVEPOINT> Name()) <SAVEPOINT> ] name = Name() { return name; }
}

Statement MaintenanceStatement() :
{
    final String path;
}
{
    <VACUUM> { return Maintain.VACUUM; }
|
    <CHECK> <DATABASE> { return Maintain.CHECK; }
|
    <BACKUP> <TO> path = SimpleStringLiteral() { return Maintain.backUpTo(path); }
}

Statement SettingStatement() :
{
    final Setting setting;
    String value = null;
}
{
    <SET> [ LOOKAHEAD(2) <SESSION> ] setting = SettingName() [ <EQ> | <TO> ]
    ( <DEFAULT_> | value = SettingValue() )
    { return SessionControl.set(setting, value); }
|
    <RESET> setting = SettingName() { return SessionControl.set(setting, null); }
|
    <USE> value = Name() { return SessionControl.set(Setting.SCHEMA, value); }
}

Setting SettingName() :
{
    final String name;
}
{
    LOOKAHEAD(2) <TIME> <ZONE> { return Setting.TIME_ZONE; }
|
    name = Name() { return Setting.named(name); }
}

String SettingValue() :
{
    final String text;
}
{
    text = SimpleStringLiteral() { return text; }
|
    ( <TRUE> | <FALSE> | <ON> ) { return token.image; }
|
    <MINUS> <UNSIGNED_INTEGER_LITERAL> { return "-" + token.image; }
|
    <UNSIGNED_INTEGER_LITERAL> { return token.image; }
|
    text = Name() { return text; }
}

Statement ShowStatement() :
{
    String schema = null;
    final ObjectName name;
}
{
    <SHOW>
    (
        LOOKAHEAD(1) <TABLES> [ ( <FROM> | <IN> ) schema = Name() ] { return Show.tables(schema); }
    |   LOOKAHEAD(1) <SCHEMAS> { return Show.schemas(); }
    |   <ALL> { return Show.settings(); }
    |   <CREATE> ( <TABLE> | <VIEW> ) name = ObjectName() { return Show.create(name); }
    |   LOOKAHEAD(2) <COLUMNS> ( <FROM> | <IN> ) name = ObjectName() { return new Describe(name.identifier()); }
    |   LOOKAHEAD(2) <TIME> <ZONE> { return Show.setting(Setting.TIME_ZONE); }
    |   name = ObjectName() { return Show.named(name); }
    )
}

Statement DescribeStatement() :
{
    final SqlNode subject;
}
{
    ( <DESCRIBE> | <DESC> )
    ( subject = CompoundIdentifier() | subject = OrderedQuery() )
    { return new Describe(subject); }
}

Statement CopyStatement() :
{
    final ObjectName table;
    List<String> columns = List.of();
    final String path;
    final Map<String, Object> options = new LinkedHashMap<String, Object>();
}
{
    <COPY> table = ObjectName() [ columns = NameList() ] <FROM> path = SimpleStringLiteral()
    [ [ <WITH> ] <LPAREN> AddOption(options) ( <COMMA> AddOption(options) )* <RPAREN> ]
    { return new Copy(table, columns, path, options); }
}

/** A name and then a value, which is true if left out. */
void AddOption(Map<String, Object> options) :
{
    final String name;
    Object value = true;
}
{
    ( ( <CREATE> | <NULL> ) { name = token.image; } | name = Name() )
    [ [ <EQ> | <NAMED_ARGUMENT_ASSIGNMENT> ] value = OptionValue() ]
    { options.put(name, value); }
}

Object OptionValue() :
{
    final List<String> texts = new ArrayList<String>();
    final Map<String, DataType> types = new LinkedHashMap<String, DataType>();
    String text;
}
{
    <LBRACKET> text = SettingValue() { texts.add(text); } ( <COMMA> text = SettingValue() { texts.add(text); } )* <RBRACKET>
    { return texts; }
|
    <LBRACE> AddColumnType(types) ( <COMMA> AddColumnType(types) )* <RBRACE> { return types; }
|
    text = SettingValue() { return text; }
}

void AddColumnType(Map<String, DataType> types) :
{
    final String column;
    final String quoted;
    final DataType type;
}
{
    column = SettingValue() <COLON>
    ( quoted = SimpleStringLiteral() { type = Parser.parseType(quoted); } | type = DataType() )
    { types.put(column, type); }
}

String Name() :
{
    final SqlIdentifier name;
}
{
    name = SimpleIdentifier() { return name.getSimple(); }
}

List<String> NameList() :
{
    final SqlNodeList names;
}
{
    names = ParenthesizedSimpleIdentifierList() { return SqlIdentifier.simpleNames(names); }
}

ObjectName ObjectName() :
{
    final SqlIdentifier name;
}
{
    name = CompoundIdentifier() { return ObjectName.of(name.names); }
}

<#-- CREATE, DROP, ALTER and COMMENT ON. -->

Statement CreateStatement() :
{
    OnExisting onExisting = OnExisting.FAIL;
    boolean temporary = false;
    final Statement statement;
}
{
    <CREATE> [ <OR> <REPLACE> { onExisting = OnExisting.REPLACE; } ]
    [ [ <LOCAL> ] ( <TEMP> | <TEMPORARY> ) { temporary = true; } ]
    (
        statement = CreateTable(onExisting, temporary)
    |   statement = CreateView(onExisting, temporary)
    |   LOOKAHEAD(<SCHEMA>, { !temporary && onExisting == OnExisting.FAIL }) statement = CreateSchema()
    |   LOOKAHEAD(<UNIQUE> | <INDEX>, { !temporary && onExisting == OnExisting.FAIL }) statement = CreateIndex()
    )
    { return statement; }
}

OnExisting IfNotExists(OnExisting otherwise) : {}
{
    LOOKAHEAD(2) <IF> <NOT> <EXISTS> {
        if (otherwise == OnExisting.REPLACE) {
            throw error(SqlState.SYNTAX_ERROR, "OR REPLACE and IF NOT EXISTS contradict each other", getPos());
        }
        return OnExisting.KEEP;
    }
|
    { return otherwise; }
}

boolean IfExists() : {}
{
    LOOKAHEAD(2) <IF> <EXISTS> { return true; }
|
    { return false; }
}

Statement CreateTable(OnExisting onExisting, boolean temporary) :
{
    ObjectName name;
    final TableElements elements = new TableElements();
    List<String> columns = List.of();
    final SqlNode query;
    boolean empty = false;
}
{
    <TABLE> onExisting = IfNotExists(onExisting) name = ObjectName() { name = temporary ? name.temporary() : name; }
    (
        LOOKAHEAD(<AS> | NameList() <AS>)
        [ columns = NameList() ] <AS> query = OrderedQuery() [ <WITH> [ <NO> { empty = true; } ] <DATA> ]
        { return new CreateTableAs(name, onExisting, columns, query, empty); }
    |
        <LPAREN> AddTableElement(elements) ( <COMMA> [ AddTableElement(elements) ] )* <RPAREN>
        { return new CreateTable(name, onExisting, elements); }
    )
}

void AddTableElement(TableElements elements) : {}
{
    AddTableConstraint(elements) | AddColumn(elements)
}

void AddTableConstraint(TableElements elements) :
{
    String name = "";
    final List<String> columns;
}
{
    [ <CONSTRAINT> name = Name() ]
    (
        <PRIMARY> <KEY> columns = NameList() { elements.addKey(name, columns, true); }
    |   <UNIQUE> columns = NameList() { elements.addKey(name, columns, false); }
    |   <FOREIGN> <KEY> columns = NameList() AddReference(elements, name, columns)
    |   AddCheck(elements, name)
    )
}

void AddColumn(TableElements elements) :
{
    final String name;
    final DataType type;
    ColumnDefinition column;
}
{
    name = Name() type = DataType() { column = ColumnDefinition.of(name, type); }
    ( column = ColumnConstraint(column, elements) )*
    { elements.addColumn(column); }
}

ColumnDefinition ColumnConstraint(ColumnDefinition column, TableElements elements) :
{
    String name = "";
    final String sql;
    final ColumnDefinition.Identity identity;
    final List<String> alone = List.of(column.name());
}
{
    [ <CONSTRAINT> name = Name() ]
    (
        <NOT> <NULL> { return column.withNullable(false); }
    |   <NULL>
    |   <DEFAULT_> sql = ExpressionText() { return column.withDefault(sql); }
    |   identity = Identity() { return column.withIdentity(identity); }
    |   <PRIMARY> <KEY> { elements.addKey(name, alone, true); }
    |   <UNIQUE> { elements.addKey(name, alone, false); }
    |   AddReference(elements, name, alone)
    |   AddCheck(elements, name)
    )
    { return column; }
}

ColumnDefinition.Identity Identity() :
{
    boolean always = false;
    long start = 1;
    long increment = 1;
}
{
    <GENERATED> ( <ALWAYS> { always = true; } | <BY> <DEFAULT_> ) <AS> <IDENTITY>
    [
        <LPAREN>
        ( ( <START> [ <WITH> ] start = WholeNumber() | <INCREMENT> [ <BY> ] increment = WholeNumber() ) [ <COMMA> ] )+
        <RPAREN>
    ]
    { return new ColumnDefinition.Identity(always, start, increment); }
}

long WholeNumber() :
{
    String sign = "";
}
{
    [ <MINUS> { sign = "-"; } ] <UNSIGNED_INTEGER_LITERAL> {
        try {
            return Long.parseLong(sign + token.image);
        } catch (NumberFormatException e) {
            throw error(SqlState.OUT_OF_RANGE, sign + token.image + " does not fit BIGINT", getPos());
        }
    }
}

void AddCheck(TableElements elements, String name) :
{
    final String sql;
}
{
    <CHECK> <LPAREN> sql = ExpressionText() <RPAREN> { elements.addCheck(name, sql); }
}

void AddReference(TableElements elements, String name, List<String> columns) :
{
    final ObjectName parent;
    List<String> parentColumns = List.of();
    Constraint.OnDelete onDelete = Constraint.OnDelete.NO_ACTION;
}
{
    <REFERENCES> parent = ObjectName() [ parentColumns = NameList() ]
    (
        LOOKAHEAD(2) <ON> <DELETE>
        (
            <NO> <ACTION> | <RESTRICT>
        |   <CASCADE> { onDelete = Constraint.OnDelete.CASCADE; }
        |   <SET> <NULL> { onDelete = Constraint.OnDelete.SET_NULL; }
        )
    |   <ON> <UPDATE>
        (
            <NO> <ACTION> | <RESTRICT>
        |   ( <CASCADE> | <SET> ) {
                throw error(SqlState.NOT_SUPPORTED, "a foreign key can only refuse an update; write ON UPDATE NO ACTION", getPos());
            }
        )
    )*
    { elements.addForeignKey(name, columns, parent, parentColumns, onDelete); }
}

/** An expression that is stored as it was written. */
String ExpressionText() :
{
    final Token first = getToken(1);
    final int parametersBefore = parameterCount();
}
{
    Disjunction() { return storedText(first, parametersBefore); }
}

JAVACODE String storedText(Token first, int parametersBefore) {
    if (parameterCount() != parametersBefore) {
        throw error(SqlState.INVALID_STATEMENT, "a parameter cannot be stored in a definition", getPos());
    }
    return textSince(first);
}

Statement CreateView(OnExisting onExisting, boolean temporary) :
{
    final ObjectName name;
    List<String> columns = List.of();
    final Token first;
}
{
    <VIEW> onExisting = IfNotExists(onExisting) name = ObjectName() [ columns = NameList() ]
    <AS> { first = getToken(1); } OrderedQuery()
    { return new CreateView(temporary ? name.temporary() : name, onExisting, columns, storedText(first, 0)); }
}

Statement CreateSchema() :
{
    final OnExisting onExisting;
    final String name;
}
{
    <SCHEMA> onExisting = IfNotExists(OnExisting.FAIL) name = Name() { return new CreateSchema(name, onExisting); }
}

Statement CreateIndex() :
{
    boolean unique = false;
    final OnExisting onExisting;
    String name = null;
    final ObjectName table;
    final List<String> columns = new ArrayList<String>();
}
{
    [ <UNIQUE> { unique = true; } ] <INDEX> onExisting = IfNotExists(OnExisting.FAIL) [ name = Name() ]
    <ON> table = ObjectName() <LPAREN> AddIndexColumn(columns) ( <COMMA> AddIndexColumn(columns) )* <RPAREN>
    { return new CreateIndex(name, onExisting, table, columns, unique); }
}

void AddIndexColumn(List<String> columns) :
{
    final String column;
}
{
    column = Name() [ <ASC> | <DESC> ] [ <NULLS> ( <FIRST> | <LAST> ) ] { columns.add(column); }
}

Statement DropStatement() :
{
    final Drop.Kind kind;
    final boolean ifExists;
    final List<ObjectName> names = new ArrayList<ObjectName>();
    ObjectName name;
    boolean cascade = false;
}
{
    <DROP> ( <TABLE> | <VIEW> | <INDEX> | <SCHEMA> ) { kind = Drop.Kind.valueOf(token.image.toUpperCase(Locale.ROOT)); }
    ifExists = IfExists()
    name = ObjectName() { names.add(name); } ( <COMMA> name = ObjectName() { names.add(name); } )*
    [ <CASCADE> { cascade = true; } | <RESTRICT> ]
    { return new Drop(kind, names, ifExists, cascade); }
}

Statement AlterStatement() :
{
    final boolean ifExists;
    final ObjectName name;
    final String newName;
    final List<Alteration> alterations = new ArrayList<Alteration>();
    Alteration alteration;
}
{
    <ALTER>
    (
        <VIEW> ifExists = IfExists() name = ObjectName() <RENAME> <TO> newName = Name()
        { return AlterView.rename(name, ifExists, newName); }
    |
        <TABLE> ifExists = IfExists() name = ObjectName()
        alteration = Alteration() { alterations.add(alteration); }
        ( <COMMA> alteration = Alteration() { alterations.add(alteration); } )*
        { return new AlterTable(name, ifExists, alterations); }
    )
}

Alteration Alteration() :
{
    final TableElements elements = new TableElements();
    OnExisting onExisting = OnExisting.FAIL;
    final boolean ifExists;
    final String name;
    final String newName;
    final Alteration alteration;
}
{
    <ADD>
    ( AddTableConstraint(elements) | [ LOOKAHEAD(1) <COLUMN> ] onExisting = IfNotExists(onExisting) AddColumn(elements) )
    { return Alteration.add(elements, onExisting == OnExisting.KEEP); }
|
    <DROP>
    (
        <CONSTRAINT> ifExists = IfExists() name = Name() { return Alteration.dropConstraint(name, ifExists); }
    |   [ LOOKAHEAD(1) <COLUMN> ] ifExists = IfExists() name = Name() { return Alteration.dropColumn(name, ifExists); }
    )
|
    <RENAME>
    (
        <TO> newName = Name() { return Alteration.rename(newName); }
    |   [ LOOKAHEAD(1) <COLUMN> ] name = Name() <TO> newName = Name() { return Alteration.renameColumn(name, newName); }
    )
|
    <ALTER> [ LOOKAHEAD(1) <COLUMN> ] name = Name() alteration = ColumnAlteration(name) { return alteration; }
}

Alteration ColumnAlteration(String name) :
{
    final String sql;
    final DataType type;
    String using = null;
}
{
    LOOKAHEAD(2) <SET> <DEFAULT_> sql = ExpressionText() { return Alteration.setDefault(name, sql); }
|
    LOOKAHEAD(2) <SET> <NOT> <NULL> { return Alteration.setNullable(name, false); }
|
    <DROP> ( <DEFAULT_> { return Alteration.setDefault(name, null); } | <NOT> <NULL> { return Alteration.setNullable(name, true); } )
|
    [ <SET> [ <DATA> ] ] <TYPE> type = DataType() [ <USING> using = ExpressionText() ]
    { return new Alteration.Retype(name, type, using); }
}

Statement CommentStatement() :
{
    final ObjectName name;
    final SqlIdentifier column;
    final String comment;
}
{
    <COMMENT> <ON>
    (
        <TABLE> name = ObjectName() comment = CommentText()
        { return new AlterTable(name, false, List.of(Alteration.comment(comment))); }
    |
        <VIEW> name = ObjectName() comment = CommentText() { return AlterView.comment(name, comment); }
    |
        <COLUMN> column = CompoundIdentifier() comment = CommentText() {
            if (column.isSimple()) {
                throw error(SqlState.SYNTAX_ERROR, "name the column as table.column", column.getParserPosition());
            }
            Alteration alteration = Alteration.comment(Util.last(column.names), comment);
            return new AlterTable(ObjectName.of(column.skipLast(1).names), false, List.of(alteration));
        }
    )
}

String CommentText() :
{
    String text = null;
}
{
    <IS> ( <NULL> | text = SimpleStringLiteral() ) { return text; }
}

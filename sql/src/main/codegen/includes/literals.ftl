<#-- Literals and types. -->

SqlNode Constant() :
{
    final SqlNode e;
}
{
    (
        e = UnsignedNumericLiteral() { checkEndOfNumber(token, getToken(1)); }
    |   e = StringLiteral()
    |   <BINARY_STRING_LITERAL> { e = Calls.call("unhex", getPos(), Calls.text(unquote(token.image), getPos())); }
    |   ( <TRUE> | <FALSE> ) { e = SqlLiteral.createBoolean(token.kind == TRUE, getPos()); }
    |   <NULL> { e = SqlLiteral.createNull(getPos()); }
    )
    { return e; }
}

SqlNumericLiteral UnsignedNumericLiteral() : {}
{
    ( <UNSIGNED_INTEGER_LITERAL> | <DECIMAL_NUMERIC_LITERAL> )
    { return SqlLiteral.createExactNumeric(token.image, getPos()); }
|   <APPROX_NUMERIC_LITERAL> { return approximateNumber(token.image, getPos()); }
}

SqlNode StringLiteral() :
{
    final String text;
}
{
    text = SimpleStringLiteral() { return Calls.text(text, getPos()); }
}

String SimpleStringLiteral() : {}
{
    ( <QUOTED_STRING> | <PREFIXED_STRING_LITERAL> ) { return unquote(token.image); }
|   <C_STYLE_ESCAPED_STRING_LITERAL> { return unescape(token.image, getPos()); }
}

SqlNode TypedLiteral() :
{
    final Token first = getToken(1);
    final DataType type;
    final SqlNode value;
    final String unit;
    String lastUnit = null;
}
{
    LOOKAHEAD(1) <INTERVAL> value = Signed()
    (
        LOOKAHEAD({ Intervals.isUnit(getToken(1).image) }) unit = IntervalUnit()
        [ LOOKAHEAD(2) <TO> lastUnit = IntervalUnit() ]
        { return Intervals.of(value, unit, lastUnit, since(first)); }
    |   { return Calls.cast(value, DataType.INTERVAL, since(first)); }
    )
|   type = DataType() value = StringLiteral() { return Calls.cast(value, type, since(first)); }
}

String IntervalUnit() :
{
    final String unit;
}
{
    unit = Identifier() [ LOOKAHEAD(2) <LPAREN> <UNSIGNED_INTEGER_LITERAL> <RPAREN> ] { return unit; }
}

SqlNode ListLiteral() :
{
    final Token first = getToken(1);
    final SqlNode query;
    List<SqlNode> elements = ImmutableList.of();
}
{
    LOOKAHEAD(2) <ARRAY> <LPAREN> query = OrderedQuery() <RPAREN> { return Subquery.list(query, since(first)); }
|   [ <ARRAY> ] <LBRACKET> [ elements = ExpressionList() ] <RBRACKET>
    { return Calls.call("list_value", since(first), elements); }
}

SqlNode MapLiteral() :
{
    final Token first;
    final List<SqlNode> keys = new ArrayList<SqlNode>();
    final List<SqlNode> values = new ArrayList<SqlNode>();
}
{
    first = <MAP> <LBRACE>
    [ AddArgument(keys) <COLON> AddArgument(values) ( <COMMA> AddArgument(keys) <COLON> AddArgument(values) )* ]
    <RBRACE>
    {
        final SqlParserPos pos = since(first);
        return Calls.call("map", pos, Calls.call("list_value", pos, keys), Calls.call("list_value", pos, values));
    }
}

/* A struct, or one of JDBC's escapes. */
SqlNode Braces() :
{
    final Token first;
    final FunctionCall struct = new FunctionCall("struct_pack");
    final String escape;
    final SqlNode e;
}
{
    first = <LBRACE>
    (
        LOOKAHEAD({ getToken(2).kind == COLON }) StructField(struct) ( <COMMA> StructField(struct) )* <RBRACE>
        { return finishCall(struct, since(first)); }
    |   LOOKAHEAD(1) <FN> e = Atom() <RBRACE> { return JdbcEscapes.function(e); }
    |   escape = Identifier() e = StringLiteral() <RBRACE> { return escapedLiteral(escape, e, since(first)); }
    )
}

void StructField(FunctionCall struct) :
{
    final SqlIdentifier name;
    final SqlNode value;
}
{
    ( name = Label() | name = StringName() ) <COLON> value = Disjunction() { struct.add(name, value); }
}

DataType DataType() :
{
    DataType type;
    final DataType value;
    final List<DataType.Field> fields = new ArrayList<DataType.Field>();
}
{
    (
        LOOKAHEAD(2) ( <STRUCT> | <ROW> ) <LPAREN> FieldType(fields) ( <COMMA> FieldType(fields) )* <RPAREN>
        { type = DataType.struct(fields); }
    |   LOOKAHEAD(2) <MAP> <LPAREN> type = DataType() <COMMA> value = DataType() <RPAREN>
        { type = DataType.map(type, value); }
    |   type = NamedType()
    )
    ( LOOKAHEAD(1) ( <LBRACKET> [ <UNSIGNED_INTEGER_LITERAL> ] <RBRACKET> | <ARRAY> ) { type = DataType.list(type); } )*
    { return type; }
}

void FieldType(List<DataType.Field> fields) :
{
    final SqlIdentifier name;
    final DataType type;
}
{
    name = Label() type = DataType() { fields.add(new DataType.Field(name.getSimple(), type)); }
}

DataType NamedType() :
{
    final Token first = getToken(1);
    final List<Integer> sizes = new ArrayList<Integer>();
    String name;
    int size;
}
{
    name = Identifier() [ LOOKAHEAD(1) ( <PRECISION> | <VARYING> { name = "VAR" + name; } ) ]
    [
        LOOKAHEAD(2) <LPAREN> size = UnsignedIntLiteral() { sizes.add(size); }
        [ <COMMA> size = UnsignedIntLiteral() { sizes.add(size); } ] <RPAREN>
    ]
    [ LOOKAHEAD(2) ( <WITH> { name += "TZ"; } | <WITHOUT> ) <TIME> <ZONE> ]
    { return namedType(name, sizes, since(first)); }
}

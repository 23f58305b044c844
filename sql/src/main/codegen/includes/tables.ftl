<#-- The FROM clause. -->

/* A comma binds more loosely than JOIN, but the joins after it may still name the tables before it. */
SqlNode FromClause() :
{
    SqlNode left, right;
    SqlParserPos pos;
}
{
    left = JoinedTables()
    ( <COMMA> { pos = getPos(); } right = JoinedTables() { left = Joins.comma(left, right, pos); } )*
    { return left; }
}

SqlNode JoinedTables() :
{
    SqlNode e;
}
{
    e = TableRef() ( e = JoinTable(e) )* { return e; }
}

SqlNode JoinTable(SqlNode left) :
{
    SqlNode right;
    final SqlParserPos pos;
    JoinType type = JoinType.INNER;
    SpecialJoin.Variant kind = null;
    boolean natural = false;
    SqlNode condition = null;
}
{
    [ <NATURAL> { natural = true; } | <ASOF> { kind = SpecialJoin.Variant.ASOF; } ]
    [
        <INNER>
    |   <CROSS> { type = JoinType.CROSS; }
    |   <RIGHT> [ <OUTER> ] { type = JoinType.RIGHT; }
    |   <FULL> [ <OUTER> ] { type = JoinType.FULL; }
    |   <LEFT> { type = JoinType.LEFT; } [ <OUTER> | <ASOF> { kind = SpecialJoin.Variant.ASOF; } ]
    ]
    [ <SEMI> { kind = SpecialJoin.Variant.SEMI; } | <ANTI> { kind = SpecialJoin.Variant.ANTI; } ]
    <JOIN> { pos = getPos(); }
    right = TableRef()
    (
        LOOKAHEAD({ !natural && type != JoinType.CROSS && Lookahead.startsJoin(getToken(1)) })
        right = JoinTable(right)
    )*
    [
        LOOKAHEAD({ !natural && type != JoinType.CROSS && (getToken(1).kind == ON || getToken(1).kind == USING) })
        ( <ON> condition = Disjunction() | <USING> condition = ParenthesizedSimpleIdentifierList() )
    ]
    {
        if (condition == null && !natural && type != JoinType.CROSS) {
            throw error(SqlState.SYNTAX_ERROR, "this JOIN needs ON or USING; write CROSS JOIN to pair all rows", pos);
        }
        return Joins.join(left, natural, type, kind, right, condition, pos);
    }
}

SqlNode TableRef() :
{
    final Token first = getToken(1);
    SqlNode table;
    boolean lateral = false;
}
{
    [ <LATERAL> { lateral = true; } ]
    (
        LOOKAHEAD({ Lookahead.opensQuery(token_source, getToken(1)) }) table = ParenthesizedQuery()
        { table = lateral ? SqlStdOperatorTable.LATERAL.createCall(since(first), table) : table; }
    |   <LPAREN> table = FromClause() <RPAREN>
    |   <LBRACE> <OJ> table = FromClause() <RBRACE>
    |   <TABLE> <LPAREN> table = TableFunction() <RPAREN>
    |   LOOKAHEAD(2) table = TableFunction()
    |   table = CompoundIdentifier()
    |   table = StringLiteral() { table = TableFunction.ofFile(table); }
    )
    table = Alias(table, first)
    [ <TABLESAMPLE> table = Tablesample(table) ]
    ( table = Reshaping(table) table = Alias(table, first) )*
    { return table; }
}

SqlNode Alias(SqlNode table, Token first) :
{
    SqlIdentifier alias = null;
    SqlNodeList columns = SqlNodeList.EMPTY;
}
{
    [ [ <AS> ] alias = SimpleIdentifier() [ columns = ParenthesizedSimpleIdentifierList() ] ]
    { return Queries.aliased(table, alias, columns, since(first)); }
}

SqlNode Reshaping(SqlNode table) :
{
    final Token first = getToken(1);
    final List<SqlNode> aggregates = new ArrayList<SqlNode>();
    final List<SqlNode> values = new ArrayList<SqlNode>();
    final SqlIdentifier axis, value;
    final SqlNodeList columns;
    boolean keepNulls = false;
}
{
    <PIVOT> <LPAREN> AddSelectItem(aggregates) ( <COMMA> AddSelectItem(aggregates) )*
    <FOR> axis = SimpleIdentifier()
    <IN> <LPAREN> AddSelectItem(values) ( <COMMA> AddSelectItem(values) )* <RPAREN> <RPAREN>
    { return Pivots.pivot(table, aggregates, axis, values, since(first)); }
|   <UNPIVOT> [ ( <INCLUDE> { keepNulls = true; } | <EXCLUDE> ) <NULLS> ]
    <LPAREN> value = SimpleIdentifier() <FOR> axis = SimpleIdentifier()
    <IN> columns = ParenthesizedSimpleIdentifierList() <RPAREN>
    { return Pivots.unpivot(table, value, axis, columns, keepNulls, since(first)); }
}

SqlNode TableFunction() :
{
    final Token first = getToken(1);
    final FunctionCall call;
    final String name;
    boolean ordinality = false;
}
{
    name = Identifier() { call = new FunctionCall(name); }
    <LPAREN> [ Argument(call) ( <COMMA> Argument(call) )* ] <RPAREN>
    [ LOOKAHEAD(2) <WITH> <ORDINALITY> { ordinality = true; } ]
    { return call.asTable(ordinality, since(first)); }
}

SqlNode Tablesample(SqlNode table) :
{
    final SqlNumericLiteral size;
    boolean parenthesized = false;
    boolean percent = false;
    Integer seed = null;
}
{
    [ ( <BERNOULLI> | <SYSTEM> ) { percent = true; } | <RESERVOIR> ]
    [ <LPAREN> { parenthesized = true; } ] size = UnsignedNumericLiteral()
    [ ( <PERCENT> | <PERCENT_REMAINDER> ) { percent = true; } | <ROWS> { percent = false; } ]
    [ LOOKAHEAD({ parenthesized }) <RPAREN> ]
    [ <LPAREN> ( <BERNOULLI> | <SYSTEM> | <RESERVOIR> ) [ <COMMA> seed = UnsignedIntLiteral() ] <RPAREN> ]
    [ <REPEATABLE> <LPAREN> seed = UnsignedIntLiteral() <RPAREN> ]
    { return sample(table, size, percent, seed); }
}

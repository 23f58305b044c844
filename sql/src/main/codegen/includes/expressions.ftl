<#-- Operators, from the loosest to the tightest, in PostgreSQL's order. -->

SqlNode Expression(ExprContext exprContext) :
{
    final SqlNode e;
}
{
    e = Disjunction() { return e; }
}

List<SqlNode> ExpressionList() :
{
    final List<SqlNode> list = new ArrayList<SqlNode>();
    SqlNode e;
}
{
    e = Disjunction() { list.add(e); } ( <COMMA> e = Disjunction() { list.add(e); } )*
    { return list; }
}

/* OR and AND are flat, so that thousands of terms need no deep stack. */
SqlNode Disjunction() :
{
    final List<SqlNode> terms = new ArrayList<SqlNode>(1);
    SqlNode e;
}
{
    e = Conjunction() { terms.add(e); } ( <OR> e = Conjunction() { terms.add(e); } )*
    { return terms.size() == 1 ? e : Calls.call("or", getPos(), terms); }
}

SqlNode Conjunction() :
{
    final List<SqlNode> terms = new ArrayList<SqlNode>(1);
    SqlNode e;
}
{
    e = Negation() { terms.add(e); } ( <AND> e = Negation() { terms.add(e); } )*
    { return terms.size() == 1 ? e : Calls.call("and", getPos(), terms); }
}

SqlNode Negation() :
{
    final Token first;
    SqlNode e;
}
{
    first = <NOT> e = Negation() { return Calls.call("not", since(first), e); }
|   e = Comparison() ( LOOKAHEAD(1) e = Test(e) [ LOOKAHEAD(1) e = ComparisonWith(e) ] )* { return e; }
}

SqlNode Test(SqlNode e) :
{
    boolean not = false;
    final SqlNode other;
}
{
    ( <ISNULL> | <NOTNULL> ) { return Calls.negatedIf(token.kind == NOTNULL, Calls.call("is null", getPos(), e)); }
|   <IS> [ <NOT> { not = true; } ]
    (
        ( <NULL> | <UNKNOWN> ) { e = Calls.call("is null", getPos(), e); }
    |   <TRUE> { e = Calls.call("is true", getPos(), e); }
    |   <FALSE> { e = Calls.call("is false", getPos(), e); }
    |   <DISTINCT> <FROM> other = Comparison() { e = Calls.compare("is distinct from", e, other, getPos()); }
    )
    { return Calls.negatedIf(not, e); }
}

SqlNode Comparison() :
{
    SqlNode e;
}
{
    e = Predicate() ( LOOKAHEAD(1) e = ComparisonWith(e) )* { return e; }
}

SqlNode ComparisonWith(SqlNode left) :
{
    final String operator;
    final boolean all;
    final SqlNode right;
}
{
    (
        ( <EQ> | <DOUBLE_EQ> ) { operator = "="; }
    |   ( <NE> | <NE2> ) { operator = "<>"; }
    |   ( <LT> | <LE> | <GT> | <GE> ) { operator = token.image; }
    )
    (
        ( <ALL> { all = true; } | ( <ANY> | <SOME> ) { all = false; } )
        (
            LOOKAHEAD({ Lookahead.opensQuery(token_source, getToken(1)) }) right = ParenthesizedQuery()
        |   <LPAREN> right = Disjunction() <RPAREN>
        )
        { return Calls.quantified(operator, all, left, right, getPos()); }
    |   ( LOOKAHEAD(<NOT>) right = Negation() | right = Predicate() )
        { return Calls.compare(operator, left, right, getPos()); }
    )
}

SqlNode Predicate() :
{
    SqlNode e;
    boolean not;
}
{
    e = Concatenation()
    (
        LOOKAHEAD([ <NOT> ] ( <BETWEEN> | <IN> | <LIKE> | <ILIKE> | <SIMILAR> | <GLOB> ))
        ( <NOT> { not = true; } | { not = false; } )
        ( e = Between(e) | e = In(e) | e = Like(e) )
        { e = Calls.negatedIf(not, e); }
    )*
    { return e; }
}

SqlNode Between(SqlNode e) :
{
    final SqlNode low, high;
}
{
    <BETWEEN> low = Concatenation() <AND> high = Concatenation()
    { return Calls.call("between", getPos(), e, low, high); }
}

SqlNode In(SqlNode e) :
{
    final SqlNode source;
    List<SqlNode> candidates = ImmutableList.of();
}
{
    <IN>
    (
        LOOKAHEAD({ Lookahead.opensQuery(token_source, getToken(1)) }) source = ParenthesizedQuery()
    |   LOOKAHEAD(1) <LPAREN> [ candidates = ExpressionList() ] <RPAREN> { return Calls.in(e, candidates, getPos()); }
    |   source = Postfix()
    )
    { return Calls.quantified("=", false, e, source, getPos()); }
}

SqlNode Like(SqlNode e) :
{
    final String name;
    final SqlNode pattern;
    final SqlNode escape;
}
{
    ( ( <LIKE> | <ILIKE> | <GLOB> ) { name = token.image; } | <SIMILAR> <TO> { name = "similar"; } )
    pattern = Concatenation()
    (
        LOOKAHEAD(2) <ESCAPE> escape = Concatenation()
    |   LOOKAHEAD(2) <LBRACE> <ESCAPE> escape = StringLiteral() <RBRACE>
    |   { return Calls.call(name, getPos(), e, pattern); }
    )
    { return Calls.call(name, getPos(), e, pattern, escape); }
}

SqlNode Concatenation() :
{
    SqlNode left, right;
    String name;
    boolean not;
}
{
    left = Sum()
    (
        { not = false; }
        (
            ( <CONCAT> | <AMPERSAND> | <VERTICAL_BAR> | <LEFTSHIFT> | <RIGHTSHIFT> ) { name = token.image; }
        |   <LAMBDA> { name = "json_extract"; }
        |   <DOUBLE_ARROW> { name = "json_extract_string"; }
        |   ( <TILDE> | <NOT_TILDE> { not = true; } ) { name = "regexp_full_match"; }
        )
        right = Sum() { left = Calls.negatedIf(not, Calls.call(name, getPos(), left, right)); }
    )*
    { return left; }
}

SqlNode Sum() :
{
    SqlNode left, right;
    String name;
}
{
    left = Product()
    ( ( <PLUS> | <MINUS> ) { name = token.image; } right = Product() { left = Calls.call(name, getPos(), left, right); } )*
    { return left; }
}

SqlNode Product() :
{
    SqlNode left, right;
    String name;
}
{
    left = Power()
    (
        ( ( <STAR> | <SLASH> | <PERCENT_REMAINDER> ) { name = token.image; } | <DOUBLE_SLASH> { name = "/"; } )
        right = Power() { left = Calls.call(name, getPos(), left, right); }
    )*
    { return left; }
}

SqlNode Power() :
{
    SqlNode left, right;
}
{
    left = Signed()
    (
        LOOKAHEAD(<CARET> | <DOUBLE_STAR> | <AT> <TIME>)
        (
            ( <CARET> | <DOUBLE_STAR> ) right = Signed() { left = Calls.call("power", getPos(), left, right); }
        |   <AT> <TIME> <ZONE> right = Signed() { left = Calls.call("timezone", getPos(), right, left); }
        )
    )*
    { return left; }
}

SqlNode Signed() :
{
    final Token first;
    final SqlNode e;
}
{
    first = <MINUS> e = Signed() { return Calls.negative(e, since(first)); }
|   first = <PLUS> e = Signed() { return e; }
|   first = <TILDE> e = Signed() { return Calls.call("~", since(first), e); }
|   e = Postfix() { return e; }
}

SqlNode Postfix() :
{
    SqlNode e;
    SqlIdentifier field;
    DataType type;
}
{
    e = Atom()
    (
        LOOKAHEAD(1)
        (
            <DOUBLE_COLON> type = DataType() { e = Calls.cast(e, type, getPos()); }
        |   e = Subscript(e)
        |   <DOT> field = Label() { e = Calls.field(e, field.getSimple(), getPos()); }
        )
    )*
    { return e; }
}

SqlNode Subscript(SqlNode e) :
{
    SqlNode from = LITERAL_ONE;
    SqlNode to = LITERAL_MINUS_ONE;
}
{
    <LBRACKET>
    (
        <COLON>
    |   from = Disjunction() ( <COLON> | <RBRACKET> { return Calls.call("[]", getPos(), e, from); } )
    )
    [ to = Disjunction() ] <RBRACKET>
    { return Calls.call("array_slice", getPos(), e, from, to); }
}

SqlNode Atom() :
{
    final Token first = getToken(1);
    final SqlNode e;
    final List<SqlNode> list;
}
{
    (
        e = Constant()
    |   e = DynamicParam()
    |   e = CaseExpression()
    |   e = ListLiteral()
    |   e = Braces()
    |   <EXISTS> e = ParenthesizedQuery() { return Subquery.exists(e, since(first)); }
    |   <DEFAULT_> { e = SqlStdOperatorTable.DEFAULT.createCall(getPos()); }
    |   LOOKAHEAD({ Lookahead.opensQuery(token_source, getToken(1)) }) e = ParenthesizedQuery() { return Subquery.scalar(e, since(first)); }
    |   <LPAREN> list = ExpressionList() <RPAREN>
        { e = list.size() == 1 ? list.get(0) : Calls.call("row", since(first), list); }
    |   LOOKAHEAD({ Lookahead.startsTypedLiteral(token_source, getToken(1)) }) e = TypedLiteral()
    |   LOOKAHEAD({ getToken(2).kind == LPAREN }) e = NamedFunctionCall()
    |   LOOKAHEAD({ getToken(1).kind == MAP && getToken(2).kind == LBRACE }) e = MapLiteral()
    |   e = ColumnReference() { return Calls.columnOrContextValue((SqlIdentifier) e); }
    )
    { return e; }
}

SqlNode CaseExpression() :
{
    final Token first;
    final List<SqlNode> operands = new ArrayList<SqlNode>();
    String name = "case";
    SqlNode e;
}
{
    first = <CASE> [ e = Disjunction() { operands.add(e); name = "simple case"; } ]
    ( <WHEN> e = Disjunction() { operands.add(e); } <THEN> e = Disjunction() { operands.add(e); } )+
    ( <ELSE> e = Disjunction() | { e = SqlLiteral.createNull(getPos()); } )
    <END>
    {
        operands.add(e);
        return Calls.call(name, since(first), operands);
    }
}

SqlDynamicParam DynamicParam() : {}
{
    ( <HOOK> | <NUMBERED_PARAMETER> ) { return parameter(token.image, getPos()); }
}

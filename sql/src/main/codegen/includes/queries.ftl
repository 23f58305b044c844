<#-- Queries and their clauses. -->

SqlNode OrderedQueryOrExpr(ExprContext exprContext) :
{
    final SqlNode query;
}
{
    query = OrderedQuery() { return query; }
}

SqlNode OrderedQuery() :
{
    final Token first = getToken(1);
    SqlNodeList with = null;
    SqlNode query;
    SqlNodeList order = SqlNodeList.EMPTY;
    final SqlNode[] offsetFetch = {null, null};
}
{
    { openWindowScope(); }
    [ with = WithList() ]
    query = Union()
    [ order = QueryOrder() ]
    (
        LimitClause(offsetFetch) [ OffsetClause(offsetFetch) ]
    |   OffsetClause(offsetFetch) [ LimitClause(offsetFetch) ]
    )?
    {
        closeWindowScope();
        query = Queries.ordered(query, order, offsetFetch[0], offsetFetch[1], since(first));
        return with == null ? query : new SqlWith(since(first), with, query);
    }
}

SqlNode ParenthesizedQuery() :
{
    final SqlNode query;
}
{
    <LPAREN> query = OrderedQuery() <RPAREN> { return query; }
}

void AddWithItem(List<SqlWithItem> list, SqlLiteral recursive) :
{
    final SqlIdentifier name;
    SqlNodeList columns = null;
    Boolean materialized = null;
    final SqlNode query;
}
{
    name = SimpleIdentifier() [ columns = ParenthesizedSimpleIdentifierList() ]
    <AS> [ <NOT> <MATERIALIZED> { materialized = false; } | <MATERIALIZED> { materialized = true; } ]
    query = ParenthesizedQuery()
    { list.add(new WithItem(name, columns, query, recursive.booleanValue(), materialized)); }
}

SqlNode Union() :
{
    SqlNode left, right;
    SqlOperator operator;
    SqlParserPos pos;
}
{
    left = Intersection()
    (
        (
            <UNION> { operator = SqlStdOperatorTable.UNION; }
            [ <ALL> { operator = SqlStdOperatorTable.UNION_ALL; } | <DISTINCT> ]
        |   <EXCEPT> { operator = SqlStdOperatorTable.EXCEPT; }
            [ <ALL> { operator = SqlStdOperatorTable.EXCEPT_ALL; } | <DISTINCT> ]
        )
        { pos = getPos(); }
        right = Intersection() { left = operator.createCall(pos, left, right); }
    )*
    { return left; }
}

SqlNode Intersection() :
{
    SqlNode left, right;
    SqlOperator operator;
    SqlParserPos pos;
}
{
    left = SimpleQuery()
    (
        <INTERSECT> { operator = SqlStdOperatorTable.INTERSECT; pos = getPos(); }
        [ <ALL> { operator = SqlStdOperatorTable.INTERSECT_ALL; } | <DISTINCT> ]
        right = SimpleQuery() { left = operator.createCall(pos, left, right); }
    )*
    { return left; }
}

SqlNode SimpleQuery() :
{
    final SqlNode query;
}
{
    (
        query = SqlSelect()
    |   query = TableConstructor()
    |   query = ParenthesizedQuery()
    |   <TABLE> query = CompoundIdentifier() { return Queries.selectAll(query); }
    )
    { return query; }
}

SqlNode TableConstructor() :
{
    final Token first;
    final List<SqlNode> rows = new ArrayList<SqlNode>();
}
{
    first = <VALUES> AddRowConstructor(rows) ( <COMMA> AddRowConstructor(rows) )*
    { return SqlStdOperatorTable.VALUES.createCall(since(first), rows); }
}

SqlNode RowConstructor() :
{
    final SqlNode e;
}
{
    e = Disjunction() { return SqlStdOperatorTable.ROW.createCall(e.getParserPosition(), Calls.fields(e)); }
}

SqlSelect SqlSelect() :
{
    final Token first = getToken(1);
    final SqlSelect select = Queries.selectAll(null);
    SqlNode clause;
    SqlNodeList list;
}
{
    { forgetWindows(); }
    (
        SelectClause(select) [ <FROM> clause = FromClause() { select.setFrom(clause); } ]
    |   <FROM> clause = FromClause() { select.setFrom(clause); } [ SelectClause(select) ]
    )
    [ clause = Where() { select.setWhere(clause); } ]
    [ list = GroupBy() { select.setGroupBy(list); } ]
    [ clause = Having() { select.setHaving(clause); } ]
    [ <WINDOW> WindowDefinition() ( <COMMA> WindowDefinition() )* ]
    [ clause = Qualify() { select.setQualify(clause); } ]
    [
        LOOKAHEAD({ select.getFrom() != null && getToken(1).kind == USING })
        <USING> <SAMPLE> clause = Tablesample(select.getFrom()) { select.setFrom(clause); }
    ]
    {
        resolveWindows();
        return (SqlSelect) select.clone(since(first));
    }
}

void SelectClause(SqlSelect select) :
{
    final List<SqlNode> items = new ArrayList<SqlNode>();
    final List<SqlNode> keys;
}
{
    <SELECT>
    [
        <ALL>
    |   LOOKAHEAD(2) <DISTINCT> <ON> <LPAREN> keys = ExpressionList() <RPAREN> { Queries.distinctOn(select, keys); }
    |   <DISTINCT> { Queries.distinct(select); }
    ]
    AddSelectItem(items) ( <COMMA> [ LOOKAHEAD({ getToken(1).kind != FROM }) AddSelectItem(items) ] )*
    { select.setSelectList(new SqlNodeList(items, SqlParserPos.sum(items))); }
}

void AddSelectItem(List<SqlNode> list) :
{
    final Token first = getToken(1);
    final SqlNode e;
    final SqlIdentifier alias;
}
{
    e = SelectExpression()
    (
        <AS> ( alias = Label() | alias = StringName() )
    |   alias = SimpleIdentifier()
    |   { alias = Queries.impliedName(e, textSince(first)); }
    )
    { list.add(alias == null ? e : SqlStdOperatorTable.AS.createCall(since(first), e, alias)); }
}

SqlNode SelectExpression() :
{
    SqlNode e;
    SqlNodeList list;
}
{
    ( <STAR> { e = SqlIdentifier.star(getPos()); } | e = Disjunction() )
    [
        LOOKAHEAD({ token.kind == STAR && Lookahead.startsExclusions(token_source, getToken(1)) })
        list = StarExcludeList() { e = Star.excluding(e, list); }
    |   LOOKAHEAD({ token.kind == STAR && getToken(1).kind == EXCLUDE })
        <EXCLUDE> list = SimpleIdentifierOrList() { e = Star.excluding(e, list); }
    ]
    [
        LOOKAHEAD({ getToken(1).kind == REPLACE && getToken(2).kind == LPAREN })
        list = StarReplaceList() { e = Star.replacing(e, list); }
    ]
    { return e; }
}

SqlIdentifier StringName() :
{
    final String name;
}
{
    name = SimpleStringLiteral() { return new SqlIdentifier(name, getPos()); }
}

SqlNodeList GroupBy() :
{
    final Token first;
    final List<SqlNode> keys;
}
{
    first = <GROUP> <BY>
    ( <ALL> { keys = ImmutableList.of(Calls.all(getPos())); } | keys = GroupingElementList() )
    { return new SqlNodeList(keys, since(first)); }
}

void AddGroupingElement(List<SqlNode> list) :
{
    final Token first = getToken(1);
    final SqlOperator operator;
    final List<SqlNode> elements;
    final SqlNode e;
}
{
    LOOKAHEAD(2)
    (
        <GROUPING> <SETS> { operator = SqlStdOperatorTable.GROUPING_SETS; }
    |   <ROLLUP> { operator = SqlStdOperatorTable.ROLLUP; }
    |   <CUBE> { operator = SqlStdOperatorTable.CUBE; }
    )
    <LPAREN> elements = GroupingElementList() <RPAREN> { list.add(operator.createCall(since(first), elements)); }
|   LOOKAHEAD(2) <LPAREN> <RPAREN> { list.add(new SqlNodeList(since(first))); }
|   e = Disjunction()
    { list.add(Calls.isRow(e) ? SqlStdOperatorTable.ROW.createCall(since(first), Calls.fields(e)) : e); }
}

SqlNodeList QueryOrder() :
{
    final SqlNodeList order;
    final SqlNode all;
}
{
    LOOKAHEAD(3) <ORDER> <BY> <ALL> all = Direction(Calls.all(getPos())) { return SqlNodeList.of(all); }
|   order = OrderBy(true) { return order; }
}

void AddOrderItem(List<SqlNode> list) :
{
    SqlNode e;
}
{
    e = Disjunction() e = Direction(e) { list.add(e); }
}

SqlNode Direction(SqlNode e) : {}
{
    [ <ASC> | <DESC> { e = SqlStdOperatorTable.DESC.createCall(getPos(), e); } ]
    [ <NULLS> ( <FIRST> { e = SqlStdOperatorTable.NULLS_FIRST.createCall(getPos(), e); } | <LAST> ) ]
    { return e; }
}

void LimitClause(SqlNode[] offsetFetch) : {}
{
    <LIMIT> ( <ALL> | offsetFetch[1] = Sum() )
|   <FETCH> ( <FIRST> | <NEXT> )
    (
        LOOKAHEAD(1) ( <ROW> | <ROWS> ) { offsetFetch[1] = LITERAL_ONE; }
    |   offsetFetch[1] = Sum() ( <ROW> | <ROWS> )
    )
    <ONLY>
|   <LBRACE> <LIMIT> offsetFetch[1] = Sum() [ OffsetClause(offsetFetch) ] <RBRACE>
}

void OffsetClause(SqlNode[] offsetFetch) : {}
{
    <OFFSET> offsetFetch[0] = Sum() [ <ROW> | <ROWS> ]
}

<#-- Entry points and names. -->

SqlNodeList SqlStmtList() :
{
    Token first;
    SqlNode statement;
    final SqlNodeList statements = new SqlNodeList(SqlParserPos.ZERO);
}
{
    ( <SEMICOLON> )*
    (
        LOOKAHEAD({ getToken(1).kind != EOF })
        { first = getToken(1); }
        statement = SqlStmt() { statements.add(endStatement(statement, textSince(first))); }
        ( ( <SEMICOLON> )+ | <EOF> )
    )*
    { return statements; }
}

SqlNode SqlStmt() :
{
    final SqlNode statement;
}
{
    (
        LOOKAHEAD({ Lookahead.startsChange(token_source, getToken(1)) }) statement = ChangeAfterWith()
    |   statement = OrderedQuery()
    |   statement = StoaStatement()
    )
    { return statement; }
}

SqlNode SqlExpressionEof() :
{
    final SqlNode e;
}
{
    e = Disjunction() <EOF> { return e; }
}

/* Calcite's parser class refers to this production, which Stoa has no use for. */
SqlNode ArrayLiteral() :
{
    final SqlNode e;
}
{
    e = ListLiteral() { return e; }
}

/* A name in a place where even a reserved word can be nothing else. */
SqlIdentifier Label() :
{
    final SqlIdentifier id;
    final String word;
}
{
    id = SimpleIdentifier() { return id; }
|   word = ReservedKeyWord() { return new SqlIdentifier(word, getPos()); }
}

SqlIdentifier ColumnReference() :
{
    final List<String> names = new ArrayList<String>();
    final List<SqlParserPos> positions = new ArrayList<SqlParserPos>();
    SqlIdentifier part;
}
{
    AddIdentifierSegment(names, positions)
    (
        LOOKAHEAD(1) <DOT>
        (
            part = Label() { names.add(part.getSimple()); positions.add(part.getParserPosition()); }
        |   <STAR> { names.add(""); positions.add(getPos()); }
        )
    )*
    { return new SqlIdentifier(names, null, SqlParserPos.sum(positions), positions); }
}

JAVACODE String textSince(Token first) {
    return source().slice(since(first));
}

JAVACODE SqlParserPos since(Token first) {
    return new SqlParserPos(first.beginLine, first.beginColumn, token.endLine, token.endColumn);
}

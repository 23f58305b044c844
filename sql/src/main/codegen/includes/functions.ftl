<#-- Function calls and windows. -->

SqlNode NamedFunctionCall() :
{
    final Token first = getToken(1);
    final SqlNode e;
    final FunctionCall call;
    final String name;
}
{
    LOOKAHEAD(1) e = KeywordFunction() { return e; }
|   LOOKAHEAD({ Lambda.isTakenBy(getToken(1).image) }) e = LambdaCall() { return e; }
|   ( name = Identifier() | ( <LEFT> | <RIGHT> | <LIKE> ) { name = token.image; } ) { call = new FunctionCall(name); }
    <LPAREN>
    [
        <STAR>
    |   [ LOOKAHEAD(1) ( <ALL> | <DISTINCT> { call.distinct = true; } ) ]
        Argument(call) ( <COMMA> Argument(call) )*
        [ call.order = OrderBy(true) ]
        [ NullTreatment(call) ]
    ]
    <RPAREN>
    [ LOOKAHEAD(2) <WITHIN> <GROUP> <LPAREN> call.order = OrderBy(true) <RPAREN> { call.withinGroup = true; } ]
    [ LOOKAHEAD(2) <FILTER> <LPAREN> [ <WHERE> ] call.filter = Disjunction() <RPAREN> ]
    // Before a closing parenthesis, the words belong to the call around this one.
    [ LOOKAHEAD({ getToken(2).kind == NULLS && getToken(3).kind != RPAREN && (getToken(1).kind == IGNORE || getToken(1).kind == RESPECT) })
        NullTreatment(call) ]
    [ LOOKAHEAD(2) <OVER> call.window = WindowReference() ]
    { return finishCall(call, since(first)); }
}

SqlNode LambdaCall() :
{
    final Token first = getToken(1);
    final SqlNode list, body;
    final List<SqlIdentifier> parameters = new ArrayList<SqlIdentifier>();
    final SqlNodeList names;
    SqlIdentifier name;
}
{
    Identifier() <LPAREN> list = Disjunction() <COMMA>
    (
        LOOKAHEAD({ getToken(1).image.equalsIgnoreCase("lambda") && getToken(2).kind != LAMBDA })
        Identifier() name = SimpleIdentifier() { parameters.add(name); }
        ( <COMMA> name = SimpleIdentifier() { parameters.add(name); } )* <COLON>
    |   names = SimpleIdentifierOrList() <LAMBDA>
        { for (SqlNode each : names) { parameters.add((SqlIdentifier) each); } }
    )
    body = Disjunction() <RPAREN>
    { return Lambda.call(first.image, list, parameters, body, since(first)); }
}

void Argument(FunctionCall call) :
{
    SqlIdentifier name = null;
    final SqlNode value;
}
{
    [
        LOOKAHEAD({ getToken(2).kind == NAMED_ARGUMENT_ASSIGNMENT || getToken(2).kind == COLON_EQ })
        name = Label() ( <NAMED_ARGUMENT_ASSIGNMENT> | <COLON_EQ> )
    ]
    value = Disjunction() { call.add(name, value); }
}

void NullTreatment(FunctionCall call) : {}
{
    ( <IGNORE> { call.ignoreNulls = true; } | <RESPECT> ) <NULLS>
}

/* The functions whose arguments the standard parts with words. */
SqlNode KeywordFunction() :
{
    final Token first = getToken(1);
    final List<SqlNode> arguments = new ArrayList<SqlNode>();
    final DataType type;
    final SqlIdentifier unit;
    String name = first.image;
    SqlNode e;
}
{
    (
        ( <CAST> | <TRY_CAST> ) <LPAREN> e = Disjunction() <AS> type = DataType() <RPAREN>
        { return first.kind == CAST ? Calls.cast(e, type, since(first)) : Calls.tryCast(e, type, since(first)); }
    |   <CONVERT> <LPAREN> e = Disjunction() <COMMA> type = DataType() <RPAREN>
        { return Calls.cast(e, type, since(first)); }
    |   ( <TIMESTAMPADD> | <TIMESTAMPDIFF> ) <LPAREN> unit = SimpleIdentifier()
        ( <COMMA> AddArgument(arguments) )+ <RPAREN>
        { return JdbcEscapes.timestampArithmetic(name, unit.getSimple(), arguments, since(first)); }
    |   <EXTRACT> <LPAREN> ( unit = SimpleIdentifier() | unit = StringName() )
        { name = "date_part"; arguments.add(Calls.text(unit.getSimple(), getPos())); }
        <FROM> AddArgument(arguments)
    |   <POSITION> <LPAREN> e = Concatenation() ( <IN> | <COMMA> ) AddArgument(arguments)
        { name = "strpos"; arguments.add(e); }
    |   <SUBSTRING> <LPAREN> AddArgument(arguments)
        (
            ( <FROM> | <COMMA> ) AddArgument(arguments) [ ( <FOR> | <COMMA> ) AddArgument(arguments) ]
        |   <FOR> { arguments.add(LITERAL_ONE); } AddArgument(arguments)
        )
    |   <OVERLAY> <LPAREN> AddArgument(arguments) ( <PLACING> | <COMMA> ) AddArgument(arguments)
        ( <FROM> | <COMMA> ) AddArgument(arguments) [ ( <FOR> | <COMMA> ) AddArgument(arguments) ]
    |   <TRIM> <LPAREN> [ <BOTH> | <LEADING> { name = "ltrim"; } | <TRAILING> { name = "rtrim"; } ]
        [ AddArgument(arguments) ]
        [ <COMMA> AddArgument(arguments) | <FROM> e = Disjunction() { arguments.add(0, e); } ]
    )
    <RPAREN> { return Calls.call(name, since(first), arguments); }
}

void AddArgument(List<SqlNode> arguments) :
{
    final SqlNode e;
}
{
    e = Disjunction() { arguments.add(e); }
}

void WindowDefinition() :
{
    final SqlIdentifier name;
    final WindowClause window;
}
{
    name = SimpleIdentifier() <AS> window = WindowReference() { defineWindow(name, window); }
}

WindowClause WindowReference() :
{
    final WindowClause window = new WindowClause();
}
{
    (
        window.base = SimpleIdentifier()
    |   <LPAREN>
        [
            LOOKAHEAD({ getToken(1).kind != RPAREN && getToken(1).kind != ORDER && getToken(1).kind != PARTITION
                && getToken(1).kind != ROWS && getToken(1).kind != RANGE && getToken(1).kind != GROUPS })
            window.base = SimpleIdentifier()
        ]
        [ <PARTITION> <BY> window.partition = ExpressionList() ]
        [ window.order = OrderBy(true) ]
        [ window.frame = FrameClause(window.offsets) ]
        <RPAREN>
    )
    { return window; }
}

WindowFrame FrameClause(List<SqlNode> offsets) :
{
    final Frame.Unit unit;
    final Frame.Kind start;
    Frame.Kind end = Frame.Kind.CURRENT_ROW;
    Frame.Exclusion exclusion = Frame.Exclusion.NO_OTHERS;
}
{
    ( <ROWS> | <RANGE> | <GROUPS> ) { unit = Frame.Unit.valueOf(token.image.toUpperCase(Locale.ROOT)); }
    ( <BETWEEN> start = FrameBound(offsets) <AND> end = FrameBound(offsets) | start = FrameBound(offsets) )
    [
        <EXCLUDE>
        (
            <CURRENT> <ROW> { exclusion = Frame.Exclusion.CURRENT_ROW; }
        |   <GROUP> { exclusion = Frame.Exclusion.GROUP; }
        |   <TIES> { exclusion = Frame.Exclusion.TIES; }
        |   <NO> <OTHERS>
        )
    ]
    {
        final WindowFrame frame = new WindowFrame(unit, start, end, exclusion);
        if (!frame.isValid()) {
            throw error(SqlState.INVALID_STATEMENT, "this frame ends before it starts", getPos());
        }
        return frame;
    }
}

Frame.Kind FrameBound(List<SqlNode> offsets) :
{
    final SqlNode offset;
}
{
    LOOKAHEAD(2) <CURRENT> <ROW> { return Frame.Kind.CURRENT_ROW; }
|   LOOKAHEAD(1) <UNBOUNDED>
    (
        <PRECEDING> { return Frame.Kind.UNBOUNDED_PRECEDING; }
    |   <FOLLOWING> { return Frame.Kind.UNBOUNDED_FOLLOWING; }
    )
|   offset = Concatenation() { offsets.add(offset); }
    ( <PRECEDING> { return Frame.Kind.PRECEDING; } | <FOLLOWING> { return Frame.Kind.FOLLOWING; } )
}

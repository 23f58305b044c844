<#-- INSERT, UPDATE, DELETE, MERGE and TRUNCATE. -->

Statement ChangeStatement() :
{
    final Statement statement;
}
{
    (
        statement = InsertStatement()
    |   statement = UpdateStatement()
    |   statement = DeleteStatement()
    |   statement = MergeStatement()
    |   statement = TruncateStatement()
    )
    { return statement; }
}

SqlNode ChangeAfterWith() :
{
    final SqlNodeList items;
    final Statement change;
}
{
    items = WithList() change = ChangeStatement() { return new StatementNode(new WithChange(items, change)); }
}

Statement InsertStatement() :
{
    OnConflict onConflict = null;
    final ObjectName table;
    String alias;
    TargetName name;
    List<String> columns = List.of();
    boolean byName = false;
    boolean overriding = false;
    SqlNode source = null;
}
{
    <INSERT>
    [ <OR> ( <REPLACE> { onConflict = OnConflict.REPLACE; } | <IGNORE> { onConflict = OnConflict.IGNORE; } ) ]
    <INTO> table = ObjectName() { alias = table.name(); } [ <AS> alias = Name() ]
    [ <BY> ( <NAME> { byName = true; } | <POSITION> ) ]
    [ LOOKAHEAD({ !byName && getToken(1).kind == LPAREN && !Lookahead.opensQuery(token_source, getToken(1)) })
        columns = NameList() ]
    [ <OVERRIDING> <SYSTEM> <VALUE> { overriding = true; } ]
    ( <DEFAULT_> <VALUES> | source = OrderedQuery() )
    [ onConflict = OnConflictClause() ]
    name = ReturningClause(new TargetName(table, alias, List.of()))
    { return new Insert(name, columns, byName, overriding, source, onConflict); }
}

OnConflict OnConflictClause() :
{
    List<String> columns = List.of();
    String constraint = null;
    SetClause set = null;
    SqlNode where = null;
}
{
    <ON> <CONFLICT> [ columns = NameList() | <ON> <CONSTRAINT> constraint = Name() ]
    <DO> ( <NOTHING> | <UPDATE> <SET> set = SetList() where = WhereClause() )
    { return new OnConflict(columns, constraint, set, where); }
}

Statement UpdateStatement() :
{
    TargetName name;
    final SetClause set;
    SqlNode from = null;
    final SqlNode where;
}
{
    <UPDATE> name = TargetName() <SET> set = SetList() [ <FROM> from = FromClause() ] where = WhereClause()
    name = ReturningClause(name)
    { return new Update(name, set, from, where); }
}

Statement DeleteStatement() :
{
    TargetName name;
    SqlNode using = null;
    final SqlNode where;
}
{
    <DELETE> <FROM> name = TargetName() [ <USING> using = FromClause() ] where = WhereClause()
    name = ReturningClause(name)
    { return new Delete(name, using, where); }
}

Statement TruncateStatement() :
{
    final ObjectName table;
}
{
    <TRUNCATE> [ <TABLE> ] table = ObjectName() { return new Delete(new TargetName(table), null, null); }
}

Statement MergeStatement() :
{
    TargetName name;
    final SqlNode source;
    final SqlNode condition;
    final List<Merge.Clause> clauses = new ArrayList<Merge.Clause>();
}
{
    <MERGE> <INTO> name = TargetName() <USING> source = TableRef()
    ( <ON> condition = Disjunction() | <USING> condition = ParenthesizedSimpleIdentifierList() )
    ( AddMergeClause(clauses) )+
    name = ReturningClause(name)
    { return new Merge(name, source, condition, clauses); }
}

void AddMergeClause(List<Merge.Clause> clauses) :
{
    Merge.When when = Merge.When.MATCHED;
    SqlNode condition = null;
    final Merge.Action action;
    SetClause set = null;
}
{
    <WHEN>
    (
        <MATCHED>
    |   <NOT> <MATCHED> { when = Merge.When.SOURCE_ONLY; }
        [ <BY> ( <TARGET> | <SOURCE> { when = Merge.When.TARGET_ONLY; } ) ]
    )
    [ <AND> condition = Disjunction() ] <THEN>
    (
        <DO> <NOTHING> { action = Merge.Action.NOTHING; }
    |   <DELETE> { action = Merge.Action.DELETE; }
    |   <UPDATE> ( <BY> <NAME> | <SET> ( <STAR> | set = SetList() ) ) { action = Merge.Action.UPDATE; }
    |   <INSERT> ( <BY> <NAME> | <STAR> | set = MergeValues() ) { action = Merge.Action.INSERT; }
    )
    {
        if (action != Merge.Action.NOTHING && (action == Merge.Action.INSERT) != (when == Merge.When.SOURCE_ONLY)) {
            throw error(SqlState.SYNTAX_ERROR, "this WHEN cannot " + action + ": WHEN NOT MATCHED inserts, and the others update or delete", getPos());
        }
        clauses.add(new Merge.Clause(when, condition, action, set));
    }
}

SetClause MergeValues() :
{
    List<String> columns = List.of();
    final List<SqlNode> values = new ArrayList<SqlNode>();
}
{
    ( <DEFAULT_> <VALUES> | [ columns = NameList() ] <VALUES> AddValueList(values) )
    { return new SetClause(columns, values); }
}

SetClause SetList() :
{
    final SetClause set = new SetClause(new ArrayList<String>(), new ArrayList<SqlNode>());
}
{
    AddAssignment(set) ( <COMMA> AddAssignment(set) )* { return set; }
}

void AddAssignment(SetClause set) :
{
    final String column;
    final List<String> columns;
}
{
    columns = NameList() <EQ> [ <ROW> ] AddValueList(set.values()) {
        set.columns().addAll(columns);
        if (set.columns().size() != set.values().size()) {
            throw error(SqlState.SYNTAX_ERROR, "the counts of columns and values differ", getPos());
        }
    }
|
    column = Name() <EQ> AddValue(set.values()) { set.columns().add(column); }
}

void AddValueList(List<SqlNode> values) : {}
{
    <LPAREN> AddValue(values) ( <COMMA> AddValue(values) )* <RPAREN>
}

void AddValue(List<SqlNode> values) :
{
    final SqlNode value;
}
{
    value = Disjunction() { values.add(value); }
}

TargetName TargetName() :
{
    final ObjectName table;
    String alias;
}
{
    table = ObjectName() { alias = table.name(); } [ [ <AS> ] alias = Name() ]
    { return new TargetName(table, alias, List.of()); }
}

SqlNode WhereClause() :
{
    SqlNode condition = null;
}
{
    [ <WHERE> condition = Disjunction() ] { return condition; }
}

TargetName ReturningClause(TargetName name) :
{
    final List<SqlNode> items = new ArrayList<SqlNode>();
}
{
    [ <RETURNING> AddSelectItem(items) ( <COMMA> AddSelectItem(items) )* ]
    { return name.withReturning(items); }
}

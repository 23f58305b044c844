package org.stoadb.sql.validate;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.sql.convert.QueryConverter;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.operator.Constants;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.parse.ParsedStatement;
import org.stoadb.sql.parse.Parser;
import org.stoadb.sql.parse.SqlText;
import org.stoadb.type.DataType;

/** Checks a query against a catalog, and turns it into a relational tree. */
public final class Analyzer {
    /** A stored table's row id under a name that no column shadows, as one may shadow {@code rowid}. */
    public static final String ROW_ID = "\0rowid";

    private final Catalog catalog;
    private final Set<String> openViews = new HashSet<>();

    public Analyzer(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Uses up the query. A parameter whose type is not known yet has the NULL type. */
    public Analysis analyze(SqlNode query, SqlText source, List<DataType> parameterTypes) {
        try {
            return analyze(query, List.of(), source, parameterTypes, catalog);
        } catch (StackOverflowError e) {
            throw SqlState.LIMIT_EXCEEDED.error("the statement is nested too deeply; split it with WITH or a view");
        }
    }

    private Analysis analyze(
            SqlNode query, List<String> columnNames, SqlText source, List<DataType> parameterTypes, Catalog tables) {
        try {
            Constants constants = new Constants(parameterTypes);
            TableBinder binder = new TableBinder(tables, constants, this::view);
            SqlNode bound = binder.bind(query, columnNames);
            Typing typing = new Typing(constants, parameterTypes);
            QueryValidator validator = new QueryValidator(binder, typing);
            validator.validate(bound);
            RelNode rel = new QueryConverter(validator, binder.tables(), constants).convert(bound);
            List<String> names = validator.resultNames(bound);
            List<DataType.Field> columns = rel.getRowType().getFieldList().stream()
                    .map(field -> new DataType.Field(names.get(field.getIndex()), Types.dataType(field.getType())))
                    .toList();
            return new Analysis(rel, columns, typing.parameterTypes());
        } catch (Misuse e) {
            throw source.error(e.state(), e.reason(), e.pos());
        } catch (CalciteContextException e) {
            throw explain(e, source);
        }
    }

    private RelNode view(Relation.View view) {
        if (!openViews.add(view.sql())) {
            throw SqlState.INVALID_STATEMENT.error("a view is defined in terms of itself: " + view.sql());
        }
        try {
            ParsedStatement query = Parser.parse(view.sql()).get(0);
            return analyze(query.node(), view.columnNames(), query.source(), List.of(), view.catalog())
                    .rel();
        } finally {
            openViews.remove(view.sql());
        }
    }

    /** Rewords those of Calcite's errors that quote the tree, whose names are no longer the user's. */
    private static StoaException explain(CalciteContextException e, SqlText source) {
        String reason = Misuse.reason(e);
        SqlParserPos pos = Misuse.pos(e);
        if (reason.endsWith("is not being grouped")) {
            reason = Names.quote(source.slice(pos)) + " must be in GROUP BY or in an aggregate function";
        } else if (reason.endsWith("is not in the select clause")) {
            reason = "with DISTINCT, what ORDER BY sorts must be in the select list";
        }
        return source.error(SqlState.INVALID_STATEMENT, reason, pos);
    }
}

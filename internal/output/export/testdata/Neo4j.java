import java.nio.file.Path;
import org.neo4j.cli.AdminTool;
import org.neo4j.cli.ExecutionContext;
import org.neo4j.configuration.GraphDatabaseSettings;
import org.neo4j.configuration.connectors.BoltConnector;
import org.neo4j.dbms.api.DatabaseManagementServiceBuilder;

/** Imports with neo4j-admin, then prints the answer to each query: Neo4j HOME NODES RELATIONSHIPS DELIMITER QUERY... It opens no port. */
public class Neo4j {
    public static void main(String[] arguments) {
        Path home = Path.of(arguments[0]);
        var context = new ExecutionContext(home, home, System.err, System.err, new org.neo4j.io.fs.DefaultFileSystemAbstraction());
        int status = AdminTool.execute(context, "database", "import", "full", "--nodes=" + arguments[1], "--relationships=" + arguments[2],
            "--report-file=" + home.resolve("report"), "--bad-tolerance=0", "--array-delimiter=" + arguments[3]);
        if (status != 0) {
            System.exit(status);
        }
        var service = new DatabaseManagementServiceBuilder(home)
            .setConfig(BoltConnector.enabled, false).setConfig(GraphDatabaseSettings.udc_enabled, false).build();
        try (var transaction = service.database("neo4j").beginTx()) {
            for (int i = 4; i < arguments.length; i++) {
                System.out.println("answer " + transaction.execute(arguments[i]).next().values());
            }
        }
        service.shutdown();
    }
}

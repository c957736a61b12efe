import java.io.File;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.io.FileDocumentSource;
import org.semanticweb.owlapi.model.*;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;

/** Opens each file with the OWL API, as Protégé and ROBOT do, and prints what it finds. No import is fetched. */
public class Open {
    public static void main(String[] files) throws Exception {
        var configuration = new OWLOntologyLoaderConfiguration().setMissingImportHandlingStrategy(MissingImportHandlingStrategy.SILENT);
        for (String file : files) {
            OWLOntologyManager manager = OWLManager.createOWLOntologyManager();
            manager.getIRIMappers().add(iri -> IRI.create(new File(file + ".absent")));
            OWLOntology ontology = manager.loadOntologyFromOntologyDocument(new FileDocumentSource(new File(file)), configuration);
            long unparsed = ontology.getFormat().getOntologyLoaderMetaData().map(data -> data.getUnparsedTriples().count()).orElse(0L);
            var violations = new OWL2DLProfile().checkOntology(ontology).getViolations();
            violations.forEach(System.err::println);
            System.out.println(ontology.getLogicalAxiomCount() + " " + unparsed + " " + violations.size());
        }
    }
}

#pragma once

namespace sightline {

class Document;

/// Makes each selected volume a fixed camera with the editor's view, and puts the stand-in where it shows.
void fixCameraAtView(Document& document);

} // namespace sightline

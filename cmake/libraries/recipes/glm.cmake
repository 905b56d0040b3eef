unpack(glm copying.txt)
library(glm HEADERS glm)
for_find_package(glm NAMESPACE glm::)
licence(glm copying.txt)

#include "widgets/places/dossier_source.h"

#include "core/json.h"
#include "core/text.h"
#include "widgets/shell/jobs.h"

namespace lifelens::places {

DossierSource::DossierSource()
{
    connect(&m_worker, &QProcess::readyReadStandardOutput, this, &DossierSource::readLines);
    connect(&m_worker, &QProcess::finished, this, [this] {
        m_isIdle = false;
        m_excuse = shell::errorOf(m_lastLine).message();
        emit arrived({});
    });
}

DossierSource::~DossierSource()
{
    stop();
}

void DossierSource::stop()
{
    const QSignalBlocker quiet(m_worker);
    m_worker.kill();
    m_worker.waitForFinished();
    m_dossiers.clear();
    m_wanted.clear();
    m_isIdle = false;
    m_lastLine = {};
}

void DossierSource::start(const QString& workspace, const QString& run)
{
    stop();
    m_excuse = Tr::tr("Reading the evidence…");
    // One place is too little to share between threads, and the window needs the other cores.
    shell::startWorker(m_worker, {"explain", "--serve", "--threads=1", "--", workspace, run});
}

void DossierSource::want(const QStringList& ids)
{
    m_wanted = ids;
    askNext();
}

void DossierSource::askNext()
{
    m_wanted.removeIf([this](const QString& id) { return m_dossiers.contains(id); });
    if (!m_isIdle || m_wanted.isEmpty())
        return;
    m_isIdle = false;
    m_worker.write(jsonText(QJsonObject{{"place_id", m_wanted.takeFirst()}}).toUtf8() + '\n');
}

void DossierSource::readLines()
{
    while (m_worker.canReadLine()) {
        m_lastLine = QJsonDocument::fromJson(m_worker.readLine()).object();
        const QString id = m_lastLine["place_id"].toString();
        const bool isResult = m_lastLine["type"] == "result";
        m_isIdle |= isResult || m_lastLine["type"] == "error";
        if (!id.isEmpty())
            m_dossiers.insert(id, new Dossier(Dossier::fromJson(m_lastLine)));
        if (m_isIdle)
            m_excuse = isResult ? QString() : shell::errorOf(m_lastLine).message();
        else if (m_lastLine.contains("fraction"))
            m_excuse = Tr::tr("Reading the evidence… %1").arg(percentText(m_lastLine["fraction"].toDouble(), 0));
        askNext();
        emit arrived(id);
    }
}

} // namespace lifelens::places

#pragma once

#include "core/places/dossier.h"

#include <QCache>
#include <QProcess>

namespace lifelens::places {

/// Keeps `lifelens-cli explain` running, and has the next places' dossiers ready before they are wanted.
class DossierSource : public QObject {
    Q_OBJECT

public:
    DossierSource();
    ~DossierSource() override;
    Q_DISABLE_COPY_MOVE(DossierSource)

    void start(const QString& workspace, const QString& run);
    void stop();
    /// In place of what was wanted before; the first most of all.
    void want(const QStringList& ids);

    /// Null if it has not come yet.
    const Dossier* find(const QString& id) const { return m_dossiers.object(id); }
    /// Why not, if it is not about to.
    QString excuse() const { return m_excuse; }

signals:
    /// With no id, the excuse has changed.
    void arrived(const QString& id);

private:
    void readLines();
    void askNext();

    QProcess m_worker;
    QCache<QString, Dossier> m_dossiers{200};
    QStringList m_wanted;
    /// It has said that it is ready, and answered all that it was asked.
    bool m_isIdle = false;
    QString m_excuse;
    QJsonObject m_lastLine;
};

} // namespace lifelens::places
